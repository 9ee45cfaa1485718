// A mission in play: its clock, and the replay that may be playing in place of the player's run.
import { data } from "./data.js";
import { TICKS_PER_SECOND } from "../runtime/web/prowl.js";

/** After a hitch the game slows down, and doesn't jump. */
const LONGEST_FRAME_SECONDS = 0.25;
// The game's own time, so that a message doesn't run out during a pause.
const MESSAGE_TICKS = 7 * TICKS_PER_SECOND;

/** @typedef {{text: string, isWhole: boolean}} Recording A replay file, which has a limit to its length */

export class Run {
  /** @type {import("./replay.js").Replay | undefined} */
  replay;
  /** The player's own run, while a replay plays. @type {{save: Uint8Array, recording: Recording} | undefined} */
  #own;
  #owedTicks = 0;
  sinceTheEnd = 0;

  /** @param {number} index Of its mission @param {import("./stage.js").Stage} stage */
  constructor(index, stage) {
    this.index = index;
    this.mission = data.missions[index];
    this.stage = stage;
    this.game = stage.game;
    this.game.record();
  }

  get isOver() {
    const { outcome, tick } = this.game.status;
    return outcome !== "running" || tick >= (this.replay?.length ?? Infinity);
  }

  /** The player has begun it, and would lose it by leaving. */
  get isUnderWay() {
    return !this.replay && !this.isOver && this.game.status.tick > 0;
  }

  get story() {
    return this.game.info.briefing || this.stage.briefing.goal;
  }

  /** What a trigger has lately said, or "". */
  get message() {
    const { text, tick } = this.stage.message;
    return this.game.status.tick <= tick + MESSAGE_TICKS ? text : "";
  }

  /** How far the picture is from the last tick's start to its end. */
  get blend() {
    return Math.min(Math.max(this.#owedTicks, 0), 1);
  }

  /** Of the player's own run. @returns {Recording} */
  get recording() {
    const { tick, recordedTicks } = this.game.status;
    return this.#own?.recording ?? { text: this.game.replay(), isWhole: recordedTicks === tick };
  }

  /** @param {number} seconds @param {() => import("../runtime/web/prowl.js").Input} takeInput */
  advance(seconds, takeInput) {
    this.#owedTicks += Math.min(seconds, LONGEST_FRAME_SECONDS) * TICKS_PER_SECOND;
    for (; this.#owedTicks >= 1 - 1e-6 && !this.isOver; this.#owedTicks--) this.#step(takeInput);
    this.stage.readHud();
    this.stage.playCues();
  }

  skipToTheEnd() {
    while (this.replay && !this.isOver) this.#step(() => ({}));
    this.#jumped();
  }

  restart() {
    this.game.restart();
    this.#jumped();
  }

  /** @param {import("./replay.js").Replay} replay */
  watch(replay) {
    this.#own ??= { save: this.game.save(), recording: this.recording };
    this.replay = replay;
    this.restart();
    replay.check(this.game);
  }

  stopWatching() {
    if (this.#own) this.game.restore(this.#own.save);
    this.#own = this.replay = undefined;
    this.#jumped();
  }

  /** @param {() => import("../runtime/web/prowl.js").Input} takeInput */
  #step(takeInput) {
    this.stage.step(this.replay?.nextInput() ?? takeInput());
    this.replay?.check(this.game);
  }

  #jumped() {
    this.#owedTicks = this.sinceTheEnd = 0;
    this.stage.reset();
  }
}
