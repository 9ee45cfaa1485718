// The best result of each mission that has been won.
import { data } from "./data.js";
import { recall, remember } from "./storage.js";

/** @typedef {{score: number, ticks: number}} Result */

export class Progress {
  // A site such as itch.io gives all of its games one store.
  #key = `progress:${data.title}`;
  /** @type {Map<string, Result>} */
  #results = new Map();
  isKept = true;

  constructor() {
    if (!data.isCampaign) return;
    this.#merge();
    this.#save();
  }

  /** @param {number} index */
  resultOf(index) {
    return this.#results.get(data.missions[index]?.key);
  }

  /** @param {number} index */
  isOpen(index) {
    return index === 0 || !!(this.resultOf(index) ?? this.resultOf(index - 1));
  }

  /** The first mission that has not been won, or -1. */
  get next() {
    return data.missions.findIndex((_mission, index) => !this.resultOf(index));
  }

  /** @param {number} index @param {Result} result */
  add(index, result) {
    this.#merge(); // another tab may have got further
    this.#keepBest(data.missions[index].key, result);
    this.#save();
  }

  clear() {
    this.#results.clear();
    this.#save();
  }

  /** @param {string} key @param {Result} result */
  #keepBest(key, { score, ticks }) {
    const best = this.#results.get(key);
    if (!best || score > best.score || (score === best.score && ticks < best.ticks))
      this.#results.set(key, { score, ticks });
  }

  #merge() {
    for (const [key, result] of Object.entries(recall(this.#key) ?? {}))
      if (Number.isInteger(result?.score) && Number.isInteger(result?.ticks))
        this.#keepBest(key, result);
  }

  #save() {
    this.isKept = remember(this.#key, Object.fromEntries(this.#results));
  }
}
