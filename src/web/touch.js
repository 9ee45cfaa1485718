// A stick and buttons for fingers. Each belongs to the finger that took it, until that is lifted.
import { byId, element } from "./dom.js";
import { _ } from "./words.js";

const STICK_PIXELS = 44;
/** A finger that leaves the throw button by this much is aiming. */
const AIM_SLOP_PIXELS = 24;
const AIM_GAIN = 2.5;

export class TouchControls {
  #controls;
  /** From each finger to what it does. @type {Map<number, {target: Element, move?: (x: number, y: number) => void, lift: (isMeant: boolean) => void}>} */
  #fingers = new Map();
  /** @type {import("./stage.js").Stage | undefined} */
  #stage;
  #buttons = {
    throw: this.#addButton("throw", _("Throw"), () => this.#startThrow()),
    use: this.#addButton("use", _("Use"), () => this.#hold("use")),
    crouch: this.#addButton("crouch", _("Crouch"), () => this.#toggleCrouch()),
    sprint: this.#addButton("sprint", _("Sprint"), () => this.#hold("sprint")),
  };

  /** @param {import("./controls.js").Controls} controls */
  constructor(controls) {
    this.#controls = controls;
    this.#buttons.crouch.setAttribute("aria-pressed", "false");
    /** @type {Map<number, number[]>} */
    const starts = new Map();
    addEventListener("pointerdown", (event) => starts.set(event.pointerId, [event.clientX, event.clientY]), true);
    addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
      const [x, y] = starts.get(pointerId) ?? [clientX, clientY];
      this.#fingers.get(pointerId)?.move?.(clientX - x, clientY - y);
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
      addEventListener(type, ({ pointerId }) => {
        starts.delete(pointerId);
        this.#lift(pointerId, type === "pointerup");
      });
  }

  /** Shows only the buttons that the level has a use for. @param {import("./stage.js").Stage} stage */
  fit(stage) {
    this.#stage = stage;
    byId("touch").hidden = !stage.briefing.walks;
    this.#buttons.crouch.hidden = !stage.briefing.canCrouch;
    this.#buttons.use.hidden = !stage.briefing.canUse;
    this.#buttons.throw.hidden = stage.readout.throwsLeft < 0;
  }

  /** The stick comes to a finger that is put on the picture. @param {PointerEvent} event */
  takeStick({ pointerId, clientX, clientY }) {
    const target = byId("stick");
    if (this.#isTaken(target)) return;
    const move = (/** @type {number} */ x, /** @type {number} */ y) => {
      const share = Math.min(STICK_PIXELS / Math.hypot(x, y), 1);
      byId("knob").style.translate = `${x * share}px ${y * share}px`;
      this.#controls.tilt("touch", x / STICK_PIXELS, -y / STICK_PIXELS);
    };
    const lift = () => {
      move(0, 0);
      target.style.inset = "";
    };
    const half = target.offsetWidth / 2;
    target.style.inset = `${clientY - half}px auto auto ${clientX - half}px`;
    target.classList.add("held");
    this.#fingers.set(pointerId, { target, move, lift });
  }

  releaseAll() {
    for (const finger of this.#fingers.keys()) this.#lift(finger, false);
  }

  /** A crouch lasts through a pause, but not into another run. @param {boolean} isCrouching */
  setCrouch(isCrouching = this.#isCrouching) {
    this.#buttons.crouch.setAttribute("aria-pressed", `${isCrouching}`);
    if (isCrouching) this.#controls.press("finger crouch", "crouch");
    else this.#controls.release("finger crouch");
  }

  get #isCrouching() {
    return this.#buttons.crouch.getAttribute("aria-pressed") === "true";
  }

  /** @param {Element} target */
  #isTaken(target) {
    return [...this.#fingers.values()].some((finger) => finger.target === target);
  }

  /** @param {number} finger @param {boolean} isMeant */
  #lift(finger, isMeant) {
    const held = this.#fingers.get(finger);
    this.#fingers.delete(finger);
    held?.target.classList.remove("held");
    held?.lift(isMeant);
  }

  /** @param {string} id @param {string} label @param {() => {move?: (x: number, y: number) => void, lift: (isMeant: boolean) => void}} start */
  #addButton(id, label, start) {
    const target = element("button", { id, tabIndex: -1 }, label);
    target.addEventListener("pointerdown", ({ pointerId }) => {
      if (this.#isTaken(target)) return;
      target.classList.add("held");
      this.#fingers.set(pointerId, { target, ...start() });
    });
    byId("touch").append(target);
    return target;
  }

  /** @param {import("./controls.js").Role} role */
  #hold(role) {
    this.#controls.press(`finger ${role}`, role);
    return { lift: () => this.#controls.release(`finger ${role}`) };
  }

  // One thumb can't hold this and press another.
  #toggleCrouch() {
    this.setCrouch(!this.#isCrouching);
    return { lift() {} };
  }

  // A tap throws ahead. A drag aims, from the middle of the picture.
  #startThrow() {
    /** @type {number[] | undefined} */
    let pixel;
    const move = (/** @type {number} */ x, /** @type {number} */ y) => {
      const isAiming = pixel || Math.hypot(x, y) > AIM_SLOP_PIXELS;
      if (isAiming) pixel = [innerWidth / 2 + AIM_GAIN * x, innerHeight / 2 + AIM_GAIN * y];
      this.#controls.point(pixel, Infinity);
    };
    const lift = (/** @type {boolean} */ isMeant) => {
      this.#controls.point(undefined);
      if (isMeant && this.#stage)
        this.#controls.click(pixel ? this.#stage.aimAt(pixel) : this.#stage.aimAhead());
    };
    return { move, lift };
  }
}
