// A replay file, as src/io/replay-file.c reads it, that is being watched.
import { MAX_RECORDED_TICKS, replayInputs } from "../runtime/web/prowl.js";
import { fromBase64 } from "./data.js";
import { _, format } from "./words.js";

const HASH_BYTES = 3;
/** As in the editor. Parsing a video that was picked by mistake could kill the tab. */
const MAX_FILE_BYTES = 96 * 2 ** 20;

/** Its text, or "" if it can't be read. @param {File} file */
export async function readReplayFile(file) {
  return file.size > MAX_FILE_BYTES ? "" : file.text().catch(() => "");
}

/** @param {unknown} value */
const isCount = (value) => Number.isInteger(value) && Number(value) >= 0;
/** @param {unknown} value */
const isPoint = (value) => Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
/** @param {unknown} value */
const isFlag = (value) => typeof value === "boolean";

/** @type {[(value: unknown) => boolean, string[]][]} */
const INPUT_MEMBERS = [
  [isCount, ["pick", "trigger", "trigger_owner"]],
  [isPoint, ["move", "throw", "shoot", "place", "noise"]],
  [isFlag, ["sprint", "crouch", "use", "unseen"]],
  [Number.isFinite, ["loudness"]],
];

/** @param {Record<string, unknown>} run */
function isInputRun(run) {
  return (
    isCount(run.ticks) &&
    INPUT_MEMBERS.every(([isRight, names]) => names.every((name) => !(name in run) || isRight(run[name])))
  );
}

/** Null if it is no replay. @param {string} text */
function parseReplay(text) {
  try {
    const file = JSON.parse(text);
    /** @type {{ticks: number}[]} */
    const inputs = file.inputs;
    const length = inputs.reduce((sum, run) => sum + run.ticks, 0);
    const isReplay = file.format === "prowl-replay" && [1, 2].includes(file.version);
    return isReplay && inputs.every(isInputRun) && length <= MAX_RECORDED_TICKS
      ? { ...file, length, hashes: fromBase64(file.state_hashes ?? "") }
      : null;
  } catch {
    return null;
  }
}

export class Replay {
  /** Where it has parted from its recording, or "". */
  warning = "";
  #file;
  #inputs;

  /**
   * Throws the reason, for the player, if it is not of this game.
   * @param {string} name
   * @param {string} text
   * @param {import("../runtime/web/prowl.js").Info} info
   * @param {number} levelSeed
   */
  constructor(name, text, info, levelSeed) {
    const file = parseReplay(text);
    if (!file) throw new Error(format(_("“%s” is not a replay that this page can read"), name));
    if ((file.level_hash ?? info.levelHash) !== info.levelHash)
      throw new Error(format(_("“%s” was recorded on another level, or another version of this one"), name));
    if ((file.seed ?? levelSeed) !== info.seed || file.start)
      throw new Error(format(_("“%s” was recorded with another seed or from another start"), name));
    this.name = name;
    /** In ticks. @type {number} */
    this.length = file.length;
    this.#file = file;
    this.#inputs = replayInputs(file);
  }

  nextInput() {
    return this.#inputs.next().value ?? {};
  }

  /** Compares the present state with the recorded one. @param {import("../runtime/web/prowl.js").Game} game */
  check(game) {
    const { tick } = game.status;
    /** @type {Uint8Array} */
    const recorded = this.#file.hashes.subarray(tick * HASH_BYTES, (tick + 1) * HASH_BYTES);
    const digits = Array.from(recorded, (byte) => byte.toString(16).padStart(2, "0")).join("");
    if (this.warning || game.hash.endsWith(digits)) return;
    this.warning = format(
      (this.#file.rules_version ?? 1) === game.info.rulesVersion
        ? _("This run first differs from its recording at tick %d")
        : _("This replay was recorded under another version of the rules. It first differs at tick %d"),
      tick,
    );
  }
}
