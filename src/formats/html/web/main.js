// The course of a game: start, pause, end, and the replays that go in and out.

/** After a longer gap between frames the game slows down, and doesn't jump. */
const LONGEST_FRAME_SECONDS = 0.25;

/**
 * @param {Replay} replay
 * @returns {Generator<Input, void>}
 */
function* eachInput(replay) {
  for (const { ticks, ...input } of replay.inputs)
    for (let tick = 0; tick < ticks; tick++) yield tick === 0 ? input : heldPart(input);
}

class Game {
  /** @type {"ready" | "playing" | "paused" | "over"} */
  state = "ready";
  /** @type {{replay: Replay, inputs: Generator<Input, void>, difference?: number} | null} */
  playback = null;
  /** The part of a tick that has gone by since the last one. */
  owed = 0;
  lastFrame = 0;

  /**
   * @param {PageData} data
   * @param {Run} run
   * @param {Painter} painter
   * @param {Panels} panels
   */
  constructor(data, run, painter, panels) {
    this.data = data;
    this.run = run;
    this.painter = painter;
    this.panels = panels;
    this.controls = new Controls(run, painter, data.walks);
    this.recording = new Recording(run.hash);
    run.onEvent = (name, text, place) => {
      if (!(name in data.events)) return;
      const { label, tone } = data.events[name];
      if (tone === "message") panels.tell(text);
      else painter.notify({ label, tone, place, tick: this.recording.ticks });
    };
    this.offerToPlay(data.title, data.words.play);
    new ResizeObserver(() => this.show()).observe(painter.canvas);
  }

  /**
   * @param {string} heading
   * @param {string} go
   */
  offerToPlay(heading, go) {
    const { goal, controls, walks, words } = this.data;
    const advice = walks ? `${controls}\n${words.drag}` : controls;
    this.panels.showCard({ heading, story: goal, advice, go });
  }

  pause() {
    if (this.state !== "playing") return;
    this.state = "paused";
    this.offerToPlay(this.data.words.paused, this.data.words.resume);
  }

  resume() {
    this.state = "playing";
    this.controls.release();
    this.panels.hideCard();
  }

  /** @param {Replay} [replay] to watch, in place of playing */
  restart(replay) {
    this.run.restart();
    this.recording = new Recording(this.run.hash);
    this.playback = replay ? { replay, inputs: eachInput(replay) } : null;
    this.painter.notices = [];
    this.panels.tell("");
    element("skip").hidden = !replay;
    this.resume();
    this.show();
  }

  finish() {
    const { words, endings } = this.data;
    const { outcome, reason } = this.run.report();
    const difference = this.playback?.difference;
    const hasSameRules = this.playback?.replay.rulesVersion === this.data.rulesVersion;
    const differs = hasSameRules ? words.differs : words.otherRules;
    const unfinished = this.playback
      ? { heading: words.replayOver, story: "" }
      : { heading: this.data.title, story: words.full };
    this.state = "over";
    element("skip").hidden = true;
    this.panels.showCard({
      ...(outcome === "running"
        ? unfinished
        : { heading: words[outcome], story: endings[outcome][reason] }),
      advice: difference === undefined ? "" : differs.replace("%d", `${difference}`),
      go: words.restart,
      saves: true,
    });
  }

  tick() {
    const { run, recording, playback } = this;
    const input = playback ? playback.inputs.next().value : this.controls.take();
    if (input) {
      run.tick(input);
      recording.add(input, run.hash);
      if (playback && recording.differsFrom(playback.replay))
        playback.difference ??= recording.ticks;
    }
    if (!input || run.isOver || recording.ticks >= this.data.mostTicks) this.finish();
  }

  skip() {
    while (this.playback && this.state !== "over") this.tick();
    this.show();
  }

  show() {
    const blend = this.state === "playing" ? this.owed : 1;
    const standing = this.run.report(blend);
    this.painter.paint(this.run, standing, blend);
    this.panels.show(standing, this.run.hash);
  }

  /** @param {number} now in milliseconds */
  frame = (now) => {
    if (this.state === "playing") {
      const seconds = Math.min((now - this.lastFrame) / 1000, LONGEST_FRAME_SECONDS);
      this.owed += seconds * TICKS_PER_SECOND;
      for (; this.owed >= 1; this.owed--) if (this.state === "playing") this.tick();
      this.show();
    }
    this.lastFrame = now;
    requestAnimationFrame(this.frame);
  };

  save() {
    this.pause();
    const link = document.createElement("a");
    const text = this.recording.toText(this.data);
    link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    link.download = `${this.data.title}.replay.json`;
    link.click();
    URL.revokeObjectURL(link.href);
  }

  /** @param {File} file */
  async open(file) {
    const { words, seed, levelSeed } = this.data;
    const replay = parseReplay(await file.text().catch(() => ""));
    /** @param {string} refusal */
    const refuse = (refusal) => this.panels.tell(refusal.replace("%s", () => file.name));
    if (!replay) refuse(words.notReplay);
    else if (replay.start || (replay.seed ?? levelSeed) !== seed) refuse(words.otherStart);
    else this.restart(replay);
  }
}

/** @param {Game} game */
function connectButtons(game) {
  const chooser = /** @type {HTMLInputElement} */ (element("file"));
  const actions = {
    go: () => (game.state === "over" ? game.restart() : game.resume()),
    pause: () => game.pause(),
    restart: () => game.restart(),
    skip: () => game.skip(),
    save: () => game.save(),
    keep: () => game.save(),
    open: () => chooser.click(),
  };
  for (const [id, action] of Object.entries(actions)) element(id).addEventListener("click", action);
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (file) game.open(file).finally(() => (chooser.value = ""));
  });
  addEventListener("keydown", ({ key, repeat, target }) => {
    if (repeat) return;
    if (key === "Escape" && game.state === "paused") game.resume();
    else if (key === "Escape") game.pause();
    else if (key === "Enter" && target === element("stage") && game.state !== "playing")
      actions.go();
  });
  addEventListener("blur", () => game.pause());
}

async function start() {
  /** @type {PageData} */
  const data = JSON.parse(element("data").textContent ?? "");
  const panels = new Panels(data);
  try {
    const painter = new Painter(/** @type {HTMLCanvasElement} */ (element("stage")), data.names);
    const game = new Game(data, await Run.load(data, painter), painter, panels);
    connectButtons(game);
    game.frame(performance.now());
  } catch (error) {
    panels.showCard({ heading: data.words.cannotStart, story: String(error), go: "" });
    element("go").hidden = true;
  }
}

start();
