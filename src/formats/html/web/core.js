// The simulation: the data that page.c writes, and the entry points of run.c.
/* exported Run, TICKS_PER_SECOND */

/** @typedef {[number, number]} Point */
/** @typedef {[west: number, south: number, east: number, north: number]} Box */
/** @typedef {"note" | "gain" | "relief" | "alarm" | "loss"} Tone */

/**
 * One tick's input, with the members that it has in a replay.
 * @typedef {object} Input
 * @property {Point} [move]
 * @property {boolean} [sprint]
 * @property {boolean} [crouch]
 * @property {boolean} [unseen]
 * @property {boolean} [use] this and the rest happen once, and aren't held
 * @property {Point} [throw]
 * @property {number} [pick]
 * @property {Point} [shoot]
 */

/**
 * @typedef {object} PageData
 * @property {string} core the WebAssembly module, in Base64
 * @property {string} definition its little-endian doubles, in Base64
 * @property {number} mode
 * @property {boolean} walks false if the game is played by clicking
 * @property {number} seed
 * @property {number} levelSeed what a replay without a seed is played with
 * @property {number} mostTicks
 * @property {number} rulesVersion
 * @property {string} levelHash
 * @property {string} language
 * @property {string} title
 * @property {string} goal
 * @property {string} controls
 * @property {string[]} counters
 * @property {Record<number, string>} names by id
 * @property {Record<string, string>} words
 * @property {Record<"won" | "lost", string[]>} endings by reason
 * @property {Record<string, {label: string, tone: Tone | "message"}>} events those worth showing
 */

/**
 * @typedef {object} Core
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(count: number) => number} numbers_new
 * @property {(mode: number, definition: number) => number} run_new
 * @property {(run: number) => void} run_free
 * @property {(run: number, x: number, y: number, sprint: boolean, crouch: boolean, use: boolean,
 *   unseen: boolean, throwX: number, throwY: number, pick: number, shootX: number,
 *   shootY: number) => void} run_tick
 * @property {(run: number) => bigint} run_hash
 * @property {(run: number) => number} run_outcome
 * @property {(run: number, x: number, y: number) => void} run_point
 * @property {(run: number, heldX: number, heldY: number, pressedX: number, pressedY: number,
 *   seconds: number) => void} run_steer
 * @property {(run: number, blend: number) => number} run_report
 * @property {(run: number, west: number, south: number, east: number, north: number,
 *   blend: number) => void} run_paint
 */

/**
 * @typedef {object} Standing
 * @property {number} tick
 * @property {number} clock in ticks
 * @property {"running" | "won" | "lost"} outcome
 * @property {number} reason
 * @property {Input} click what a click on the present aim would be
 * @property {Point} ahead where a throw by key goes
 * @property {number} throws NaN in a game without them
 * @property {number} alarm in ticks, or NaN while it is quiet
 * @property {Box} frame
 * @property {Point[]} counters each one's value, and its end or 0
 */

const TICKS_PER_SECOND = 60;
const OUTCOMES = /** @type {const} */ (["running", "won", "lost"]);
const REPORT_LENGTH = 23;

/** @param {string} text */
function fromBase64(text) {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

class Run {
  /** @type {(name: string, text: string, place: Point) => void} */
  onEvent = () => {};

  /**
   * @param {PageData} data
   * @param {Painter} painter
   */
  static async load(data, painter) {
    const env = {
      ...painter.imports((address, count) => run.numbers(address, count)),
      /** @type {(name: number, text: number, x: number, y: number) => void} */
      page_hear: (name, text, x, y) => run.onEvent(run.text(name), run.text(text), [x, y]),
    };
    const { instance } = await WebAssembly.instantiate(fromBase64(data.core), { env });
    /** @type {Run} */
    const run = new Run(/** @type {Core} */ (instance.exports), data);
    return run;
  }

  /**
   * @param {Core} core
   * @param {PageData} data
   */
  constructor(core, data) {
    const definition = fromBase64(data.definition);
    core._initialize();
    this.core = core;
    this.mode = data.mode;
    this.definition = core.numbers_new(definition.length / Float64Array.BYTES_PER_ELEMENT);
    new Uint8Array(core.memory.buffer).set(definition, this.definition >>> 0);
    this.handle = core.run_new(this.mode, this.definition);
  }

  /**
   * A view that lasts until the next call into the module, whose memory may move.
   * @param {number} address
   * @param {number} count
   */
  numbers(address, count) {
    return new Float64Array(this.core.memory.buffer, address >>> 0, count);
  }

  /** @param {number} address */
  text(address) {
    const bytes = new Uint8Array(this.core.memory.buffer, address >>> 0);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  restart() {
    this.core.run_free(this.handle);
    this.handle = this.core.run_new(this.mode, this.definition);
  }

  /** @param {Input} input */
  tick(input) {
    const { move = [0, 0], sprint = false, crouch = false, use = false, unseen = false } = input;
    const { throw: aim = [NaN, NaN], pick = 0, shoot = [NaN, NaN] } = input;
    this.core.run_tick(this.handle, ...move, sprint, crouch, use, unseen, ...aim, pick, ...shoot);
  }

  get hash() {
    return BigInt.asUintN(64, this.core.run_hash(this.handle));
  }

  get isOver() {
    return this.core.run_outcome(this.handle) !== 0;
  }

  /** @param {Point} place */
  point(place) {
    this.core.run_point(this.handle, ...place);
  }

  /**
   * @param {Point} held
   * @param {Point} pressed the part of it that is new
   */
  steer(held, pressed) {
    this.core.run_steer(this.handle, ...held, ...pressed, 1 / TICKS_PER_SECOND);
  }

  /** @returns {Standing} */
  report(blend = 1) {
    const [tick, clock, outcome, reason, pick, x, y, aheadX, aheadY, ...more] = this.numbers(
      this.core.run_report(this.handle, blend),
      REPORT_LENGTH,
    );
    const [throws, alarm, west, south, east, north, ...rest] = more;
    return {
      tick,
      clock,
      outcome: OUTCOMES[outcome],
      reason,
      click: pick ? { pick } : Number.isNaN(x) ? {} : { shoot: [x, y] },
      ahead: [aheadX, aheadY],
      throws,
      alarm,
      frame: [west, south, east, north],
      counters: [0, 2, 4, 6].map((i) => [rest[i], rest[i + 1]]),
    };
  }

  /**
   * @param {Box} visible
   * @param {number} blend
   */
  paint(visible, blend) {
    this.core.run_paint(this.handle, ...visible, blend);
  }
}
