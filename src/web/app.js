// What the page is doing: which mission is open, and whether it runs or a card is up.
import { button, Card } from "./card.js";
import { briefingCard, endCard, menuCard, missionsCard, noticeCard } from "./cards.js";
import { Controls } from "./controls.js";
import { data } from "./data.js";
import { byId, element } from "./dom.js";
import { Progress } from "./progress.js";
import { readReplayFile, Replay } from "./replay.js";
import { Run } from "./run.js";
import { Speaker } from "./speaker.js";
import { Stage } from "./stage.js";
import { TouchControls } from "./touch.js";
import { _ } from "./words.js";

/** @typedef {"loading" | "missions" | "briefing" | "running" | "menu" | "over" | "notice"} State */

export class App {
  /** @type {State} */
  state = "loading";
  /** @type {Run | undefined} */
  run;
  /** What the player last used. @type {import("./controls.js").Device} */
  device = "keys";
  /** What went wrong with the replay that was last opened or saved. */
  replayWarning = "";
  /** Since the picture last had a reason to change. */
  stillSeconds = 0;

  card = new Card();
  controls = new Controls();
  touch = new TouchControls(this.controls);
  progress = new Progress();
  speaker = new Speaker();
  #wasm;

  /** @param {WebGL2RenderingContext} gl @param {WebAssembly.Module} wasm */
  constructor(gl, wasm) {
    this.gl = gl;
    this.#wasm = wasm;
    this.useDevice(matchMedia("(pointer: coarse)").matches ? "touch" : "keys");
  }

  async start() {
    await this.openMission(Math.max(this.progress.next, 0));
    if (data.isCampaign && this.state === "briefing") this.showMissions();
  }

  /** @param {number} index */
  async openMission(index) {
    this.#enter("loading");
    const stage = new Stage(this.gl, this.speaker);
    await stage.load(this.#wasm, data.missions[index]);
    this.run?.stage.detach();
    this.run = new Run(index, stage);
    this.touch.fit(stage);
    this.touch.setCrouch(false);
    this.#enter("briefing");
    this.card.show("briefing", ...briefingCard(this, this.run));
    this.#attach();
  }

  showMissions() {
    this.#enter("missions");
    this.card.show("menu", ...missionsCard(this));
  }

  askToForget() {
    const forget = () => {
      this.progress.clear();
      this.start();
    };
    this.card.show("menu", ...noticeCard(_("Start Over?"), _("Your results will be lost, and later missions locked again"),
      button("go", _("Cancel"), () => this.showMissions()), button("confirm", _("Start Over"), forget)));
  }

  play() {
    if (this.run?.isOver) return this.#showEnd(this.run);
    this.#enter("running");
    this.touch.setCrouch();
    if (document.hasFocus()) byId("stage").focus({ preventScroll: true });
  }

  restart() {
    this.run?.restart();
    this.touch.setCrouch(false);
    this.play();
  }

  showMenu() {
    if (!this.run) return;
    this.#enter("menu");
    this.card.show("menu", ...menuCard(this, this.run));
    this.replayWarning = "";
  }

  toggleMenu() {
    if (this.state === "menu") this.play();
    else if (["briefing", "running", "over"].includes(this.state)) this.showMenu();
  }

  pause() {
    if (this.state === "running") this.showMenu();
  }

  /** When the game or the replay has come to its end. @param {Run} run */
  end(run) {
    const { outcome, score, tick: ticks } = run.game.status;
    if (outcome === "won" && data.isCampaign && !run.replay) this.progress.add(run.index, { score, ticks });
    this.#showEnd(run);
    this.card.guard();
  }

  saveReplay() {
    if (!this.run) return;
    const { text, isWhole } = this.run.recording;
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    element("a", { href, download: `${this.run.mission.title}.replay.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    if (isWhole) return;
    this.replayWarning = _("A replay holds only the first two hours of a run");
    this.showMenu();
  }

  chooseReplay() {
    byId("file").click();
  }

  /** @param {File} file */
  async openReplay(file) {
    const text = await readReplayFile(file);
    const { run } = this;
    if (!run) return;
    try {
      run.watch(new Replay(file.name, text, run.game.info, run.mission.levelSeed));
      this.play();
    } catch (error) {
      this.replayWarning = /** @type {Error} */ (error).message;
      this.showMenu();
    }
  }

  skipReplay() {
    if (!this.run?.replay) return;
    this.run.skipToTheEnd();
    this.play();
  }

  stopWatching() {
    this.run?.stopWatching();
    if (this.run?.isOver) this.play();
    else this.showMenu();
  }

  loseContext() {
    this.run?.stage.detach();
    this.#showNotice(_("Paused"), _("The browser has taken the graphics away. The game goes on when it gives them back."));
  }

  restoreContext() {
    this.showMenu();
    this.#attach();
  }

  /** @param {import("./controls.js").Device} device */
  useDevice(device) {
    this.device = document.body.dataset.device = device;
  }

  #attach() {
    if (!this.run?.stage.attach())
      this.#showNotice(_("Can’t Show the Game"), _("This browser’s graphics driver can’t draw it"));
  }

  /** @param {string} title @param {string} text */
  #showNotice(title, text) {
    this.#enter("notice");
    this.card.show("notice", ...noticeCard(title, text));
  }

  /** @param {Run} run */
  #showEnd(run) {
    this.#enter("over");
    this.card.show("end", ...endCard(this, run));
  }

  /** @param {State} state */
  #enter(state) {
    this.state = document.body.dataset.state = state;
    document.body.classList.toggle("watching", !!this.run?.replay);
    this.stillSeconds = 0;
    this.card.hide();
    this.touch.releaseAll();
    this.controls.releaseAll();
  }
}
