// One mission's module: libprowl's game, with the editor's 3D view, HUD and sounds. See stage.h.
import { open } from "../runtime/web/prowl.js";
import { unpack } from "./data.js";
import { glFunctions, textAt } from "./webgl.js";
import { _ } from "./words.js";

/** @typedef {{label: string, icon: string, value: number, outOf: number, isWaiting: boolean}} Figure */
/** @typedef {{style: string, x: number, y: number, value: number, text: string, opacity: number}} Callout */
/** @typedef {{actor: number, place?: number[]}} Aim */
/**
 * @typedef {object} Readout
 * @property {number} clockTicks
 * @property {string} light "lit", "hidden", or "" where there is no dark
 * @property {number} throwsLeft -1 in a game without throws
 * @property {number} alarmSeconds
 * @property {number} timerSeconds
 * @property {string} ending Why the game ended, or ""
 */

export class Stage {
  briefing = { goal: "", walks: true, canCrouch: false, canUse: false };
  /** What the keys do. @type {string[]} */
  controls = [];
  /** The counters, the objectives, and the end card's. @type {Figure[][]} */
  figures = [];
  /** @type {Readout} */
  readout = { clockTicks: 0, light: "", throwsLeft: -1, alarmSeconds: 0, timerSeconds: 0, ending: "" };
  /** @type {Callout[]} */
  callouts = [];
  message = { text: "", tick: 0 };
  /** @type {Aim} */
  aim = { actor: 0 };

  game = /** @type {import("../runtime/web/prowl.js").Game} */ (/** @type {unknown} */ (null));
  #handle = 0;
  #gl;
  #speaker;

  /** @param {WebGL2RenderingContext} gl @param {import("./speaker.js").Speaker} speaker */
  constructor(gl, speaker) {
    this.#gl = gl;
    this.#speaker = speaker;
  }

  /** @param {WebAssembly.Module} wasm @param {import("./data.js").Mission} mission */
  async load(wasm, mission) {
    this.game = await open(await unpack(mission.runtime), { wasm, imports: this.#imports(wasm) });
    this.#handle = this.game.exports.stage_new(this.game.handle);
    for (const look of mission.looks) this.#call("add_look", ...look);
    for (const [layer, packed] of mission.scenery.entries()) {
      const vertices = new Uint8Array(await unpack(packed));
      const at = this.#call("reserve_scenery", layer, vertices.length);
      new Uint8Array(this.game.exports.memory.buffer).set(vertices, at);
    }
    this.#call("report_briefing");
    this.reset();
  }

  /** Takes the GL context. False if the driver refuses the shaders. */
  attach() {
    return !!this.#call("attach", this.#gl.getContextAttributes()?.antialias ? 1 : 0);
  }

  detach() {
    this.#call("detach");
  }

  /** For when the game has jumped to another moment. */
  reset() {
    this.#call("reset");
    this.message = { text: "", tick: 0 };
    this.aim = { actor: 0 };
    this.readHud();
  }

  /** @param {import("../runtime/web/prowl.js").Input} input */
  step(input) {
    this.game.step(input);
    this.#call("take_events");
  }

  readHud() {
    this.figures = [[], [], []];
    this.#call("report_hud");
  }

  playCues() {
    this.#call("play_cues", performance.now());
  }

  /** @param {{blend: number, seconds: number, sinceTheEnd: number, isCalm: boolean}} moment */
  draw({ blend, seconds, sinceTheEnd, isCalm }) {
    const { drawingBufferWidth: columns, drawingBufferHeight: rows } = this.#gl;
    this.callouts = [];
    this.#call("draw", innerWidth, innerHeight, columns, rows, blend, seconds, sinceTheEnd, +isCalm);
  }

  /** @param {number[] | undefined} pixel */
  aimAt(pixel) {
    this.#call(pixel ? "aim_at" : "aim_nowhere", ...(pixel ?? []));
    return this.aim;
  }

  /** Where a throw by key would go. */
  aimAhead() {
    this.#call("aim_ahead");
    return this.aim;
  }

  /** Moves the aim as the keys do. True for a click. @param {number[]} move @param {boolean} isPressed @param {number} seconds */
  steer(move, isPressed, seconds) {
    return !!this.#call("steer", move[0], move[1], +isPressed, seconds);
  }

  /** @param {string} name @param {number[]} values @returns {number} */
  #call(name, ...values) {
    return this.game.exports[`stage_${name}`](this.#handle, ...values);
  }

  /** What host.h declares. @returns {Record<string, (...values: number[]) => unknown>} */
  #hostFunctions() {
    const text = (/** @type {number} */ at) => textAt(this.game.exports.memory, at);
    return {
      host_add_callout: (style, x, y, value, prompt, opacity) =>
        this.callouts.push({ style: ["points", "countdown", "prompt"][style], x, y, value, text: _(text(prompt)), opacity }),
      host_add_figure: (list, label, name, value, outOf, isWaiting) =>
        this.figures[list].push({ label: _(text(label)), icon: text(name), value, outOf, isWaiting: !!isWaiting }),
      host_set_readout: (clockTicks, light, throwsLeft, alarmSeconds, timerSeconds, ending) =>
        (this.readout = { clockTicks, light: ["", "lit", "hidden"][light], throwsLeft, alarmSeconds, timerSeconds, ending: _(text(ending)) }),
      host_set_briefing: (goal, walks, canCrouch, canUse) =>
        (this.briefing = { goal: _(text(goal)), walks: !!walks, canCrouch: !!canCrouch, canUse: !!canUse }),
      host_add_control: (control) => this.controls.push(_(text(control))),
      host_show_message: (message) => (this.message = { text: text(message), tick: this.game.status.tick }),
      host_set_aim: (actor, hasPlace, x, y) => (this.aim = { actor, place: hasPlace ? [x, y] : undefined }),
      host_play_sound: (at, count, rate) =>
        this.#speaker.play(new Float32Array(this.game.exports.memory.buffer, at, count), rate),
      fmod: (value, divisor) => value % divisor,
      exp2: (power) => 2 ** power,
    };
  }

  /** Whatever else the module lacks is WebGL's or Math's own. @param {WebAssembly.Module} wasm */
  #imports(wasm) {
    const env = { ...this.#hostFunctions(), ...glFunctions(this.#gl, () => this.game.exports.memory) };
    for (const { name } of WebAssembly.Module.imports(wasm))
      env[name] ??= name.startsWith("gl")
        ? Reflect.get(this.#gl, name[2].toLowerCase() + name.slice(3)).bind(this.#gl)
        : Reflect.get(Math, name);
    return { env };
  }
}
