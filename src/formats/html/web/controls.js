// Turns the keyboard and the pointer into each tick's input.
/* exported Controls */

/**
 * Keys go by their place and not their letter, so W A S D stay put on any layout.
 * @type {Record<string, Point>}
 */
const KEYS = {
  Space: [0, 0],
  KeyC: [0, 0],
  KeyE: [0, 0],
  KeyF: [0, 0],
  KeyW: [0, 1],
  KeyA: [-1, 0],
  KeyS: [0, -1],
  KeyD: [1, 0],
  ArrowUp: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, -1],
  ArrowRight: [1, 0],
};

/** A press that moves less than this many pixels is a click. */
const CLICK_SLOP = 6;
/** A drag of this many pixels is a stick pushed all the way. */
const FULL_DRAG = 50;
const SPRINT_DRAG = 140;

/**
 * Each axis is from -1 to 1, in thousandths.
 * @param {Iterable<string>} codes
 * @param {Point} stick
 * @returns {Point}
 */
function direction(codes, stick = [0, 0]) {
  /** @param {0 | 1} axis */
  const along = (axis) => {
    const sum = [...codes].reduce((sum, code) => sum + KEYS[code][axis], stick[axis]);
    return Math.round(Math.max(-1, Math.min(1, sum)) * 1000) / 1000;
  };
  return [along(0), along(1)];
}

/**
 * @param {Point} place
 * @returns {Point}
 */
function toThousandths([x, y]) {
  return [Math.round(x * 1000) / 1000, Math.round(y * 1000) / 1000];
}

class Controls {
  /** @type {Set<string>} */
  held = new Set();
  /**
   * Keys that went down since the last tick, which count even if they are up again.
   * @type {Set<string>}
   */
  tapped = new Set();
  /** @type {{from: Point, to: Point, hasMoved: boolean} | null} */
  drag = null;
  /** @type {Input | null} */
  click = null;

  /**
   * @param {Run} run
   * @param {Painter} painter
   * @param {boolean} walks
   */
  constructor(run, painter, walks) {
    this.run = run;
    this.walks = walks;
    const { canvas } = painter;
    canvas.addEventListener("keydown", (event) => {
      if (!(event.code in KEYS) || event.ctrlKey || event.altKey || event.metaKey) return;
      event.preventDefault();
      if (!this.held.has(event.code)) this.tapped.add(event.code);
      this.held.add(event.code);
    });
    addEventListener("keyup", (event) => this.held.delete(event.code));
    canvas.addEventListener("blur", () => this.release());

    canvas.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      /** @type {Point} */
      const pixel = [event.offsetX, event.offsetY];
      if (walks) {
        canvas.setPointerCapture(event.pointerId);
        this.drag = { from: pixel, to: pixel, hasMoved: false };
      } else {
        run.point(painter.toPlace(...pixel));
        this.click = run.report().click;
      }
    });
    canvas.addEventListener("pointermove", ({ offsetX: x, offsetY: y }) => {
      if (!walks) run.point(painter.toPlace(x, y));
      if (!this.drag) return;
      const { from } = this.drag;
      this.drag.to = [x, y];
      this.drag.hasMoved ||= Math.hypot(x - from[0], y - from[1]) >= CLICK_SLOP;
    });
    canvas.addEventListener("pointerup", ({ offsetX: x, offsetY: y }) => {
      if (this.drag && !this.drag.hasMoved) this.click = { throw: toThousandths(painter.toPlace(x, y)) };
    });
    canvas.addEventListener("lostpointercapture", () => (this.drag = null));
  }

  release() {
    this.held.clear();
    this.tapped.clear();
    this.drag = this.click = null;
  }

  /** The next tick's input. */
  take() {
    const down = new Set([...this.held, ...this.tapped]);
    const input = this.walks ? this.walk(down) : this.aim(down);
    this.tapped.clear();
    this.click = null;
    return input;
  }

  /**
   * @param {Set<string>} down
   * @returns {Input}
   */
  walk(down) {
    const { from, to } = this.drag ?? { from: [0, 0], to: [0, 0] };
    const [x, y] = [to[0] - from[0], from[1] - to[1]];
    const length = Math.hypot(x, y);
    const full = Math.max(length, FULL_DRAG);
    const move = direction(down, [x / full, y / full]);
    return {
      ...(move.some(Boolean) && { move }),
      ...((down.has("Space") || length > SPRINT_DRAG) && { sprint: true }),
      ...(down.has("KeyC") && { crouch: true }),
      ...(this.tapped.has("KeyE") && { use: true }),
      ...(this.tapped.has("KeyF") && { throw: toThousandths(this.run.report().ahead) }),
      ...this.click,
    };
  }

  /**
   * @param {Set<string>} down
   * @returns {Input}
   */
  aim(down) {
    this.run.steer(direction(down), direction(this.tapped));
    return this.click ?? (this.tapped.has("Space") ? this.run.report().click : {});
  }
}
