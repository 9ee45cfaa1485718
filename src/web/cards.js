// What each card says and offers.
import { button, buttonRow } from "./card.js";
import { data } from "./data.js";
import { element, icon } from "./dom.js";
import { describeControls, formatFigure } from "./hud.js";
import { _, format, formatClock } from "./words.js";

/** @typedef {import("./app.js").App} App */
/** @typedef {import("./run.js").Run} Run */

/** @param {string} text */
const heading = (text, className = "") => element("h1", { id: "heading", className }, text);
/** @param {string} id @param {string} text */
const line = (id, text, className = "") => text && element("p", { id, className }, text);
/** The keys can scroll a long one. @param {string} id @param {string} text */
const prose = (id, text) => text && element("p", { id, className: "prose", tabIndex: 0 }, text);
/** @param {App} app */
const missionsButton = (app) => data.isCampaign && button("missions", _("Missions"), () => app.showMissions());

/** @param {string} title @param {string} text @param {import("./dom.js").Part[]} buttons */
export function noticeCard(title, text, ...buttons) {
  return [heading(title), line("story", text), buttons.length > 0 && buttonRow(...buttons)];
}

/** @param {App} app @param {Run} run */
export function briefingCard(app, { index, mission, stage, story }) {
  return [
    data.isCampaign && line("number", format(_("Mission %d of %d"), index + 1, data.missions.length), "dim"),
    heading(mission.title),
    prose("story", story),
    line("controls", describeControls(stage, app.device), "caption"),
    buttonRow(button("go", data.isCampaign ? _("Start Mission") : _("Play"), () => app.play()), missionsButton(app)),
  ];
}

/** @param {App} app @param {Run} run */
function replayTools(app, { game }) {
  const facts = [[_("Seed"), game.info.seed], [_("Tick"), game.status.tick], [_("State hash"), game.hash]];
  const tools = element("div", {},
    element("p", { className: "caption" }, ...facts.map(([name, value]) =>
      element("span", {}, `${name} `, element("code", {}, `${value}`)))),
    element("div", { className: "buttons" },
      button("save", _("Save Replay"), () => app.saveReplay()),
      button("open", _("Open Replay…"), () => app.chooseReplay())));
  return element("details", { open: !!app.replayWarning }, element("summary", { id: "more" }, _("Replays")), tools);
}

/** @param {App} app @param {Run} run */
export function menuCard(app, run) {
  const isFresh = run.game.status.tick === 0 && !run.replay;
  const warning = line("warning", app.replayWarning, "warning");
  if (warning) warning.role = "alert";
  return [
    heading(run.isOver || isFresh ? run.mission.title : _("Paused")),
    prose("story", run.story),
    !run.isOver && prose("said", run.message),
    line("controls", describeControls(run.stage, app.device), "caption"),
    buttonRow(
      button("go", run.isOver ? _("Back") : isFresh ? _("Play") : _("Resume"), () => app.play()),
      run.replay && button("leave", _("Back to My Run"), () => app.stopWatching()),
      !run.replay && !isFresh && button("restart", _("Restart"), () => app.restart()),
      !run.replay && missionsButton(app),
    ),
    replayTools(app, run),
    warning,
  ];
}

/** @param {App} app @param {Run} run @param {boolean} isWon */
function endButtons(app, { index, replay }, isWon) {
  if (replay) return buttonRow(button("leave", _("Back to My Run"), () => app.stopWatching()));
  const goesOn = isWon && data.isCampaign;
  const isLast = index + 1 === data.missions.length;
  return buttonRow(
    goesOn && isLast && button("next", _("Finish"), () => app.showMissions()),
    goesOn && !isLast && button("next", _("Next Mission"), () => app.openMission(index + 1)),
    button("restart", isWon ? _("Play Again") : _("Try Again"), () => app.restart()),
    !goesOn && missionsButton(app),
  );
}

/** @param {App} app @param {Run} run */
export function endCard(app, run) {
  const { outcome, tick } = run.game.status;
  const [[first], , summary] = run.stage.figures;
  const title = { won: _("You Win"), lost: _("You Lose"), running: _("End of the Replay") }[outcome];
  const figures = [
    [first.label, `${first.value}`],
    [_("Time"), formatClock(tick)],
    ...summary.map((figure) => [figure.label, formatFigure(figure)]),
  ];
  return [
    element("div", {}, run.replay && line("number", _("Replay"), "warning"), heading(title, outcome), line("story", run.stage.readout.ending)),
    element("dl", {}, ...figures.map(([label, value]) =>
      element("div", {}, element("dt", { className: "dim" }, label), element("dd", {}, value)))),
    endButtons(app, run, outcome === "won"),
    line("advice", run.replay?.warning ?? "", "warning"),
  ];
}

/** @param {import("./progress.js").Result} result */
function formatResult({ score, ticks }) {
  return format(_("%s %d · Time %s"), _("Score"), score, formatClock(ticks));
}

/** @param {App} app @param {number} index */
function missionRow(app, index) {
  const result = app.progress.resultOf(index);
  const isOpen = app.progress.isOpen(index);
  const row = button(`mission-${index + 1}`, element("span", { className: "dim" }, `${index + 1}`), () => app.openMission(index));
  row.append(element("b", {}, data.missions[index].title));
  if (result) row.append(element("span", { className: "caption" }, formatResult(result)));
  if (app.progress.isWon(index)) row.append(icon("done"));
  if (!isOpen) row.append(icon("locked"));
  row.disabled = !isOpen;
  return element("li", {}, row);
}

/** @param {App} app */
export function missionsCard(app) {
  const { progress } = app;
  const results = data.missions.flatMap((_mission, index) => progress.resultOf(index) ?? []);
  const isBegun = data.missions.some((_mission, index) => progress.isWon(index));
  const isComplete = progress.next < 0;
  const total = {
    score: results.reduce((sum, { score }) => sum + score, 0),
    ticks: results.reduce((sum, { ticks }) => sum + ticks - (ticks % 60), 0), // as the rows show them
  };
  const onward = isComplete ? _("Play Again") : isBegun ? _("Continue") : _("Play");
  const tally = results.length === data.missions.length ? ` · ${formatResult(total)}` : "";
  return [
    heading(data.title),
    isComplete && line("story", _("All Missions Complete") + tally, "won"),
    element("ol", {}, ...data.missions.map((_mission, index) => missionRow(app, index))),
    buttonRow(
      app.run?.isUnderWay
        ? button("go", _("Resume"), () => app.play())
        : button("go", onward, () => app.openMission(Math.max(progress.next, 0))),
      isBegun && button("forget", _("Start Over…"), () => app.askToForget()),
    ),
    !progress.isKept && line("advice", _("This browser won’t keep your progress once the page is closed"), "caption"),
  ];
}
