// Draws on the canvas what the modes' views ask for. They work in metres, with y up.
/* exported Painter */

const TONE_COLOURS = {
  note: "#f2f4f8",
  gain: "#f8e45c",
  relief: "#8ff0a4",
  alarm: "#ffa348",
  loss: "#ff7b63",
};
const NOTICE_TICKS = 50;
const MAX_NOTICES = 12;

/** @param {number} colour 0xRRGGBBAA */
function cssColour(colour) {
  return `#${(colour >>> 0).toString(16).padStart(8, "0")}`;
}

class Painter {
  /** Pixels to the metre. */
  scale = 1;
  /** @type {Point} */
  centre = [0, 0];
  /** @type {{label: string, tone: Tone, place: Point, tick: number}[]} */
  notices = [];

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {PageData["names"]} names
   */
  constructor(canvas, names) {
    this.canvas = canvas;
    this.names = names;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  /** @type {(x: number, y: number) => Point} */
  toPixel = (x, y) => [
    this.canvas.clientWidth / 2 + (x - this.centre[0]) * this.scale,
    this.canvas.clientHeight / 2 - (y - this.centre[1]) * this.scale,
  ];

  /** @type {(x: number, y: number) => Point} */
  toPlace = (x, y) => [
    this.centre[0] + (x - this.canvas.clientWidth / 2) / this.scale,
    this.centre[1] - (y - this.canvas.clientHeight / 2) / this.scale,
  ];

  /**
   * @param {Run} run
   * @param {Standing} standing
   * @param {number} blend
   */
  paint(run, { frame: [west, south, east, north], tick }, blend) {
    const { canvas, context } = this;
    const { clientWidth: width, clientHeight: height } = canvas;
    const [across, down] = [width, height].map((size) => Math.round(size * devicePixelRatio));
    if (canvas.width !== across || canvas.height !== down) {
      canvas.width = across;
      canvas.height = down;
    }
    this.scale = Math.min(width / (east - west), height / (north - south));
    this.centre = [(west + east) / 2, (south + north) / 2];

    context.reset();
    const zoom = this.scale * devicePixelRatio;
    const [x, y] = this.toPixel(0, 0);
    context.setTransform(zoom, 0, 0, -zoom, x * devicePixelRatio, y * devicePixelRatio);
    context.lineCap = context.lineJoin = "round";
    run.paint([...this.toPlace(0, height), ...this.toPlace(width, 0)], blend);

    this.notices = this.notices.filter((notice) => tick - notice.tick < NOTICE_TICKS);
    for (const { label, tone, place, tick: born } of this.notices)
      this.write(label, place, TONE_COLOURS[tone], 28 + (this.isCalm ? 0 : (tick - born) / 2));
  }

  /**
   * Shows a word for a moment where something happened.
   * @param {Painter["notices"][number]} notice
   */
  notify(notice) {
    this.notices = [...this.notices.slice(1 - MAX_NOTICES), notice];
  }

  /**
   * @param {string} text
   * @param {Point} place
   * @param {string} colour
   * @param {number} lift in pixels
   */
  write(text, place, colour, lift) {
    const { context } = this;
    const [x, y] = this.toPixel(...place);
    context.save();
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.font = "600 13px system-ui, sans-serif";
    context.textAlign = "center";
    context.lineWidth = 3;
    context.strokeStyle = "#14171fc0";
    context.fillStyle = colour;
    context.strokeText(text, x, y - lift);
    context.fillText(text, x, y - lift);
    context.restore();
  }

  /**
   * The functions that view.h declares.
   * @param {(address: number, count: number) => Float64Array} read
   * @returns {Record<string, (...values: number[]) => void>}
   */
  imports(read) {
    const { context } = this;
    /** @type {(address: number, count: number) => void} */
    const trace = (address, count) => {
      const numbers = read(address, 2 * count);
      context.beginPath();
      for (let i = 0; i < numbers.length; i += 2) context.lineTo(numbers[i], numbers[i + 1]);
    };
    /** @type {(x: number, y: number, radius: number) => void} */
    const circle = (x, y, radius) => {
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
    };
    /** @param {number} colour */
    const fill = (colour) => {
      context.fillStyle = cssColour(colour);
      context.fill();
    };
    /** @type {(width: number, colour: number) => void} */
    const stroke = (width, colour) => {
      context.lineWidth = Math.max(width, 2 / this.scale);
      context.strokeStyle = cssColour(colour);
      context.stroke();
    };
    return {
      paint_fill(address, count, colour) {
        trace(address, count);
        fill(colour);
      },
      paint_line(address, count, width, colour) {
        trace(address, count);
        stroke(width, colour);
      },
      paint_disc(x, y, radius, colour) {
        circle(x, y, radius);
        fill(colour);
      },
      paint_ring(x, y, radius, colour) {
        circle(x, y, radius);
        stroke(0, colour);
      },
      paint_name: (x, y, id) => {
        if (id in this.names) this.write(this.names[id], [x, y], "#d5dae5", 5);
      },
      paint_points: (x, y, points, colour) => {
        this.write(`${points > 0 ? "+" : ""}${points}`, [x, y], cssColour(colour), -4);
      },
    };
  }
}
