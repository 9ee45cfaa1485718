// The page's words. xgettext finds them, as it does those in C.
import { TICKS_PER_SECOND } from "../runtime/web/prowl.js";
import { data } from "./data.js";

/** @param {string} text */
export function _(text) {
  return data.words[text] ?? text;
}

/** @param {string} context @param {string} text */
export function C_(context, text) {
  return data.words[`${context}\x04${text}`] ?? text;
}

/** As printf does, for %s and %d. @param {string} pattern @param {(string | number)[]} values */
export function format(pattern, ...values) {
  let next = 0;
  return pattern.replace(/%(?:(\d)\$)?[sdu]/g, (_match, nth) => `${values[nth ? nth - 1 : next++]}`);
}

/** As mm:ss. @param {number} ticks */
export function formatClock(ticks) {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return [Math.floor(seconds / 60), seconds % 60].map((n) => `${n}`.padStart(2, "0")).join(":");
}
