// The one card over the picture, whatever it holds.
import { byId, element, present } from "./dom.js";

/** A card that comes unasked takes no press until the player has stopped pressing for this long. */
const QUIET_MILLISECONDS = 900;

/** @typedef {import("./dom.js").Part} Part */

/** @param {string} id @param {Part} label @param {() => unknown} onclick */
export function button(id, label, onclick) {
  return element("button", { id, onclick }, label);
}

/** The first is the one that is suggested. @param {Part[]} buttons */
export function buttonRow(...buttons) {
  const row = element("div", { className: "buttons" }, ...buttons);
  row.firstElementChild?.classList.add("suggested");
  return row;
}

export class Card {
  #element = byId("card");
  #timer = 0;

  /** @param {"briefing" | "menu" | "end" | "notice"} kind @param {Part[]} parts */
  show(kind, ...parts) {
    this.hide();
    this.#element.className = kind;
    this.#element.replaceChildren(...present(parts));
    this.#element.hidden = false;
    this.#focus();
  }

  hide() {
    clearTimeout(this.#timer);
    this.#element.inert = false;
    this.#element.hidden = true;
  }

  /** A shot or a sprint that was meant for the game must not land on a button. */
  guard() {
    clearTimeout(this.#timer);
    this.#element.inert = true;
    this.#timer = window.setTimeout(() => {
      this.#element.inert = false;
      this.#focus();
    }, QUIET_MILLISECONDS);
  }

  notePress() {
    if (this.#element.inert) this.guard();
  }

  /** To the next or the previous control, for the arrows and a gamepad. @param {number} step */
  moveFocus(step) {
    const controls = [...document.querySelectorAll("#card button, #card summary, #tools button")].filter(
      (control) => control.getClientRects().length && !control.matches(":disabled, details:not([open]) > div *"),
    );
    const next = controls.findIndex((control) => control === document.activeElement) + step;
    if (!this.#element.inert)
      /** @type {HTMLElement | undefined} */ (controls.at(next % controls.length))?.focus();
  }

  /** Presses what has the focus, or else what is suggested. */
  activate() {
    const focused = document.activeElement;
    const control = focused?.matches("button, summary") ? focused : this.#suggested;
    if (!this.#element.inert && control instanceof HTMLElement) control.click();
  }

  get #suggested() {
    return /** @type {HTMLElement | null} */ (this.#element.querySelector(".suggested"));
  }

  // In a frame, the page round it keeps its focus and its scroll until the player comes in.
  #focus() {
    if (document.hasFocus()) this.#suggested?.focus({ preventScroll: true });
  }
}
