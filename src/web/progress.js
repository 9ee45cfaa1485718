// The best result of each mission that has been won.
import { data } from "./data.js";
import { recall, remember } from "./storage.js";

/** @typedef {{score: number, ticks: number}} Result */
/** @typedef {Result & {levelHash?: string}} KeptResult */

export class Progress {
  // A site such as itch.io gives all of its games one store.
  #key = `progress:${data.title}`;
  /** @type {Map<string, KeptResult>} */
  #results = new Map();
  isKept = true;

  constructor() {
    if (!data.isCampaign) return;
    this.#merge();
    this.#save();
  }

  /** @param {number} index */
  isWon(index) {
    return this.#results.has(data.missions[index]?.key);
  }

  /** A mission that has changed since stays won, but its old result says nothing. @param {number} index */
  resultOf(index) {
    const { key, levelHash } = data.missions[index];
    const result = this.#results.get(key);
    return result?.levelHash === levelHash ? result : undefined;
  }

  /** @param {number} index */
  isOpen(index) {
    return index === 0 || this.isWon(index) || this.isWon(index - 1);
  }

  /** The first mission that has not been won, or -1. */
  get next() {
    return data.missions.findIndex((_mission, index) => !this.isWon(index));
  }

  /** @param {number} index @param {Result} result */
  add(index, result) {
    this.#merge(); // another tab may have got further
    const { key, levelHash } = data.missions[index];
    this.#keepBest(key, { ...result, levelHash });
    this.#save();
  }

  // The rest may be those of another game with the same name.
  clear() {
    this.#merge();
    for (const { key } of data.missions) this.#results.delete(key);
    this.#save();
  }

  /** @param {string} key @param {KeptResult} result */
  #keepBest(key, { score, ticks, levelHash }) {
    const best = this.#results.get(key);
    const isBetter =
      !best ||
      (levelHash === best.levelHash
        ? score > best.score || (score === best.score && ticks < best.ticks)
        : levelHash === data.missions.find((mission) => mission.key === key)?.levelHash);
    if (isBetter) this.#results.set(key, { score, ticks, levelHash });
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
