// What the player holds down and has pressed, on any device, as each tick's input.

/** @typedef {"up" | "down" | "left" | "right" | "sprint" | "crouch" | "use" | "throw"} Role */
/** @typedef {"keys" | "gamepad" | "touch"} Device */

const DEAD_ZONE = 0.2;
/** A pointer that has lain still for this long is not aiming a throw. */
const AIMING_SECONDS = 2;

// Keys go by their place and not their letter, so W A S D stay put on any layout.
/** @type {Record<string, Role | undefined>} */
export const KEY_ROLES = {
  KeyW: "up", KeyA: "left", KeyS: "down", KeyD: "right",
  ArrowUp: "up", ArrowLeft: "left", ArrowDown: "down", ArrowRight: "right",
  Space: "sprint", KeyC: "crouch", KeyE: "use", KeyF: "throw",
};

export class Controls {
  /** From each key, button or finger that is down. @type {Map<string, Role>} */
  #held = new Map();
  /** A press that ends between two ticks still counts for one. @type {Set<Role>} */
  #tapped = new Set();
  /** What acts once, a tick for each: a use, a throw ahead, or a click on an aim.
   * @type {("use" | "throw" | import("./stage.js").Aim)[]} */
  #acts = [];
  /** With y up. @type {Map<Device, number[]>} */
  #sticks = new Map();
  /** @type {{pixel: number[], secondsLeft: number} | undefined} */
  #pointer;

  /** @param {string} source @param {Role} role */
  press(source, role) {
    if (this.#held.has(source)) return;
    this.#held.set(source, role);
    this.#tapped.add(role);
    if (role === "use" || role === "throw") this.#acts.push(role);
  }

  /** @param {string} source */
  release(source) {
    this.#held.delete(source);
  }

  /** @param {Device} device @param {number} x @param {number} y */
  tilt(device, x, y) {
    const length = Math.hypot(x, y);
    const share = length > DEAD_ZONE ? Math.min((length - DEAD_ZONE) / (1 - DEAD_ZONE), 1) / length : 0;
    this.#sticks.set(device, [x * share, y * share]);
  }

  /** @param {number[] | undefined} pixel */
  point(pixel, secondsLeft = AIMING_SECONDS) {
    this.#pointer = pixel && { pixel, secondsLeft };
  }

  /** @param {import("./stage.js").Aim} aim */
  click(aim) {
    if (aim.actor || aim.place) this.#acts.push(aim);
  }

  releaseAll() {
    this.#held.clear();
    this.#tapped.clear();
    this.#sticks.clear();
    this.#acts = [];
    this.#pointer = undefined;
  }

  /** Before a frame's ticks. @param {import("./stage.js").Stage} stage @param {number} seconds */
  aim(stage, seconds) {
    const pointer = this.#pointer;
    if (stage.briefing.walks) {
      if (pointer) pointer.secondsLeft -= seconds;
      stage.aimAt(pointer && pointer.secondsLeft > 0 ? pointer.pixel : undefined);
      return;
    }
    // A pointer that stands still must not undo what the keys chose.
    if (pointer) stage.aimAt(pointer.pixel);
    this.#pointer = undefined;
    const { move, sprint } = this.#takeHeld();
    if (stage.steer(move, sprint, seconds)) this.click(stage.aim);
  }

  /** @param {import("./stage.js").Stage} stage @returns {import("../runtime/web/prowl.js").Input} */
  takeInput(stage) {
    const act = this.#acts.shift();
    const aim = typeof act === "object" ? act : undefined;
    if (!stage.briefing.walks) return { pick: aim?.actor, shoot: aim?.place };
    const thrown = act === "throw" ? stage.aimAhead() : aim;
    return { ...this.#takeHeld(), use: act === "use", throw: thrown?.place };
  }

  #takeHeld() {
    const roles = new Set([...this.#held.values(), ...this.#tapped]);
    this.#tapped.clear();
    const keys = [+roles.has("right") - +roles.has("left"), +roles.has("up") - +roles.has("down")];
    const move = keys.map((byKeys, axis) => {
      const sum = [...this.#sticks.values()].reduce((total, stick) => total + stick[axis], byKeys);
      return Math.min(Math.max(sum, -1), 1);
    });
    return { move, sprint: roles.has("sprint"), crouch: roles.has("crouch") };
  }
}
