// Replay files, as src/io/replay-file.c reads and writes them.
/* exported Recording, heldPart, parseReplay */

/** @typedef {Input & {ticks: number}} InputRun */
/**
 * @typedef {object} Replay
 * @property {number} [seed]
 * @property {Point} [start]
 * @property {number} rulesVersion
 * @property {InputRun[]} inputs
 * @property {Uint8Array} hashes
 */

const REPLAY_FORMAT = "prowl-replay";
const HASH_BYTES = 3;

/** @param {bigint} hash */
function lowBytes(hash) {
  return [16n, 8n, 0n].map((shift) => Number((hash >> shift) & 0xffn));
}

/**
 * @param {Input} input
 * @returns {Input} without what happens once
 */
function heldPart({ move, sprint, crouch, unseen }) {
  return { move, sprint, crouch, unseen };
}

class Recording {
  /** @type {InputRun[]} */
  inputs = [];
  ticks = 0;

  /** @param {bigint} hash at the start */
  constructor(hash) {
    this.hashes = lowBytes(hash);
  }

  /**
   * @param {Input} input
   * @param {bigint} hash after it
   */
  add(input, hash) {
    const last = this.inputs.at(-1);
    const actsOnce = input.use || input.throw || input.pick || input.shoot;
    if (last && !actsOnce && JSON.stringify(heldPart(last)) === JSON.stringify(heldPart(input)))
      last.ticks++;
    else this.inputs.push({ ticks: 1, ...input });
    this.hashes.push(...lowBytes(hash));
    this.ticks++;
  }

  /**
   * Whether the newest state is not the one that a replay has for its tick.
   * @param {Replay} replay
   */
  differsFrom({ hashes }) {
    const start = this.ticks * HASH_BYTES;
    return hashes
      .subarray(start, start + HASH_BYTES)
      .some((byte, i) => byte !== this.hashes[start + i]);
  }

  /** @param {PageData} data */
  toText({ seed, rulesVersion, levelHash }) {
    const hashes = btoa(this.hashes.map((byte) => String.fromCharCode(byte)).join(""));
    const inputs = this.inputs.map((run) => `\n    ${JSON.stringify(run)}`);
    return `{
  "format": "${REPLAY_FORMAT}",
  "version": 2,
  "seed": ${seed},
  "rules_version": ${rulesVersion},
  "level_hash": "${levelHash}",
  "inputs": [${inputs.join(",")}
  ],
  "state_hashes": "${hashes}"
}
`;
  }
}

/** @param {Record<string, unknown> | null} run */
function isInputRun(run) {
  /** @param {unknown} value */
  const isCount = (value) => Number.isInteger(value) && Number(value) >= 0;
  /** @param {unknown} value */
  const isPoint = (value) =>
    Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
  const { ticks, pick = 0, move = [0, 0], shoot = [0, 0], throw: aim = [0, 0], ...rest } = run ?? {};
  const flags = [rest.sprint, rest.crouch, rest.use, rest.unseen];
  return (
    [ticks, pick].every(isCount) &&
    [move, shoot, aim].every(isPoint) &&
    flags.every((flag) => flag === undefined || typeof flag === "boolean")
  );
}

/**
 * @param {string} text
 * @returns {Replay | null} null if it is no replay
 */
function parseReplay(text) {
  try {
    const file = JSON.parse(text);
    const { seed, start, inputs, rules_version: rulesVersion = 1, state_hashes = "" } = file;
    return file.format === REPLAY_FORMAT && [1, 2].includes(file.version) && inputs.every(isInputRun)
      ? { seed, start, rulesVersion, inputs, hashes: fromBase64(state_hashes) }
      : null;
  } catch {
    return null;
  }
}
