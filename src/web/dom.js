// Making elements. Text is only ever put in as text.
import { data } from "./data.js";

/** @typedef {Node | string | false | undefined} Part */

/** Those that are not left out. @param {Part[]} parts */
export function present(parts) {
  return parts.flatMap((part) => part || []);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Part[]} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...present(children));
  return made;
}

// The icons that the editor takes from the desktop's theme, and the page's own.
/** @type {Record<string, string>} */
const DRAWN_ICONS = {
  "starred-symbolic": "M8 .7l2.2 4.8 5.2.6-3.9 3.6 1.1 5.1L8 12.2l-4.6 2.6 1.1-5.1L.6 6.1l5.2-.6z",
  done: "M1 8.7l1.5-1.5L6 10.6l7.5-7.4L15 4.7l-9 9z",
  menu: "M3 2h3.5v12H3zM9.5 2H13v12H9.5z",
  sound: "M1 5.5h3L8 2v12l-4-3.5H1zM10 5a3.5 3.5 0 010 6zM11 1.5a7 7 0 010 13v-1.7a5.4 5.4 0 000-9.6z",
  muted: "M1 5.5h3L8 2v12l-4-3.5H1zM9.5 6l1-1 2 2 2-2 1 1-2 2 2 2-1 1-2-2-2 2-1-1 2-2z",
  fullscreen: "M1 1h5v2H3v3H1zM10 1h5v5h-2V3h-3zM1 10h2v3h3v2H1zM13 10h2v5h-5v-2h3z",
  locked: "M4 7V5a4 4 0 018 0v2h1.5v8h-11V7zM6 7h4V5a2 2 0 00-4 0z",
};

/** It takes the colour of the text. @param {string} name */
export function icon(name) {
  const drawn = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><path fill-rule="evenodd" d="${DRAWN_ICONS[name]}"/></svg>`;
  const made = element("span", { className: "icon" });
  const image = encodeURIComponent(data.files[`${name}.svg`] ?? drawn);
  made.style.setProperty("--icon", `url("data:image/svg+xml,${image}")`);
  return made;
}

/** @type {WeakMap<Element, string>} */
const shownKeys = new WeakMap();

/**
 * Builds an element's children again, but only if what they show has changed.
 * @template Shown
 * @param {string} id
 * @param {Shown} shown
 * @param {(shown: Shown) => Part[]} build
 */
export function refill(id, shown, build) {
  const parent = byId(id);
  const key = JSON.stringify(shown);
  if (shownKeys.get(parent) === key) return;
  shownKeys.set(parent, key);
  parent.replaceChildren(...present(build(shown)));
}
