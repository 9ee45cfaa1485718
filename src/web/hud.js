// What lies over the picture while the game runs.
import { TICKS_PER_SECOND } from "../runtime/web/prowl.js";
import { byId, element, icon, refill } from "./dom.js";
import { _, C_, format, formatClock } from "./words.js";

const HINT_TICKS = 12 * TICKS_PER_SECOND;

/** @param {{value: number, outOf: number}} figure */
export function formatFigure({ value, outOf }) {
  return outOf ? `${value}/${outOf}` : `${value}`;
}

/** @param {import("./stage.js").Stage} stage @param {import("./controls.js").Device} device */
function listControls({ briefing, controls, readout }, device) {
  if (device === "keys") return format(_("%s · Esc pauses"), controls.join(" · "));
  if (!briefing.walks)
    return device === "touch" ? _("Tap what you aim at") : _("The stick aims · A acts · Start pauses");
  const canThrow = readout.throwsLeft >= 0;
  const hints =
    device === "touch"
      ? [_("Drag anywhere to move"), canThrow && _("Drag from Throw to aim")]
      : [_("The stick moves · A sprints"), briefing.canCrouch && _("B crouches"),
         briefing.canUse && _("X uses"), canThrow && _("Y throws")];
  return hints.filter(Boolean).join(" · ");
}

/** Its lines break between the hints. @param {import("./stage.js").Stage} stage @param {import("./controls.js").Device} device */
export function describeControls(stage, device) {
  const hints = listControls(stage, device).split(" · ");
  return hints.map((hint) => (hint.length < 26 ? hint.replaceAll(" ", "\u00a0") : hint)).join("\u00a0· ");
}

/** @param {string} className @param {string} name @param {string} label @param {string} [value] */
function row(className, name, label, value) {
  return element("div", { className: `row ${className}` }, icon(name),
    element("span", { className: "label" }, label), value && element("b", {}, value));
}

/** @param {import("./stage.js").Figure} objective */
function objectiveRow(objective) {
  const isDone = objective.value === objective.outOf;
  const className = isDone ? "done" : objective.isWaiting ? "dim" : "";
  return row(className, isDone ? "done" : objective.icon, objective.label, formatFigure(objective));
}

/** @param {Omit<import("./stage.js").Readout, "clockTicks">} readout */
function readoutRows({ light, throwsLeft, alarmSeconds, timerSeconds }) {
  return [
    alarmSeconds > 0 && row("panel alarm", "prowl-siren-symbolic", _("Alarm"), `${alarmSeconds}`),
    timerSeconds > 0 && row("panel timer", "prowl-switch-symbolic", _("Timer"), `${timerSeconds}`),
    throwsLeft >= 0 && row("panel", "prowl-coin-symbolic", _("Throws"), `${throwsLeft}`),
    light === "lit" && row("panel lit", "prowl-light-symbolic", _("Lit")),
    light === "hidden" && row("panel unlit", "prowl-moon-symbolic", C_("player", "Hidden")),
  ];
}

/** @param {import("./stage.js").Callout} callout @param {import("./controls.js").Device} device */
function calloutTag({ style, x, y, value, text, opacity }, device) {
  const prompt = text.replace(/^E · /, { keys: "$&", gamepad: "X · ", touch: "" }[device]);
  const number = style === "points" && value >= 0 ? `+${value}` : `${value}`;
  const tag = element("span", { className: style }, style === "prompt" ? prompt : number);
  Object.assign(tag.style, { left: `${x}px`, top: `${y}px`, opacity });
  return tag;
}

/** @param {string} id @param {string} text */
function showText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {import("./run.js").Run} run @param {import("./controls.js").Device} device */
export function showHud({ stage, game, replay, message }, device) {
  const { tick } = game.status;
  const [counters, objectives] = stage.figures;
  const { clockTicks, ...readout } = stage.readout;
  const isEarly = tick < HINT_TICKS;
  refill("counters", counters, (all) => all.map((one) => row("", one.icon, one.label, formatFigure(one))));
  refill("clock", formatClock(clockTicks), (time) => [row("", "prowl-clock-symbolic", _("Time"), time)]);
  refill("objectives", objectives, (all) => all.map(objectiveRow));
  refill("readout", readout, readoutRows);
  refill("callouts", stage.callouts, (all) => all.map((one) => calloutTag(one, device)));
  showText("goal", objectives.length || device === "touch" ? "" : stage.briefing.goal);
  showText("hint", isEarly && !replay && device !== "touch" ? describeControls(stage, device) : "");
  showText("message", message);
  showText("watched", replay ? format(_("Replay of “%s”"), replay.name) : "");
  // For whoever automates the page.
  Object.assign(byId("stage").dataset, { tick, hash: game.hash });
}
