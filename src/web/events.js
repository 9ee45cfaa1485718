// From the browser's events to the game. They are heard on the window, so that the keys work
// wherever the focus is.
import { KEY_ROLES } from "./controls.js";
import { byId, icon } from "./dom.js";
import { _ } from "./words.js";

/** @typedef {import("./app.js").App} App */

/** These would scroll the page round a frame. */
const SCROLLING_KEYS = /^(Arrow|Page|Home$|End$|Space$)/;

/** @param {string} id @param {string} name @param {string} label */
function dressTool(id, name, label) {
  byId(id).replaceChildren(icon(name));
  byId(id).title = label;
  byId(id).setAttribute("aria-label", label);
}

/** @param {App} app */
function showSound({ speaker }) {
  dressTool("mute", speaker.isMuted ? "muted" : "sound", _("Mute"));
  byId("mute").setAttribute("aria-pressed", `${speaker.isMuted}`);
}

/** @param {App} app */
function toggleSound(app) {
  app.speaker.toggle();
  showSound(app);
}

function toggleFullscreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

/** @param {App} app */
function listenToTools(app) {
  showSound(app);
  dressTool("fullscreen", "fullscreen", _("Fullscreen"));
  dressTool("menu", "menu", _("Menu"));
  byId("fullscreen").hidden = !document.fullscreenEnabled;
  byId("mute").onclick = () => toggleSound(app);
  byId("fullscreen").onclick = toggleFullscreen;
  byId("menu").onclick = () => app.toggleMenu();
  // A finger makes no click while another is on the stick.
  byId("menu").onpointerup = ({ isPrimary }) => isPrimary || app.toggleMenu();
  byId("skip").textContent = _("Skip to the End");
  byId("skip").onclick = () => app.skipReplay();
  byId("stop").textContent = _("Stop");
  byId("stop").onclick = () => app.stopWatching();
  const chooser = /** @type {HTMLInputElement} */ (byId("file"));
  chooser.onchange = async () => {
    if (chooser.files?.[0]) await app.openReplay(chooser.files[0]);
    chooser.value = "";
  };
}

/** @param {App} app @param {KeyboardEvent} event */
function onCardKey({ card }, event) {
  const isOn = (/** @type {string} */ selector) => event.target instanceof Element && event.target.matches(selector);
  const isPress = event.code === "Space" || event.key === "Enter";
  if (isPress) card.notePress();
  if (isPress && isOn("button, summary") && !event.repeat) return;
  if (!isPress && isOn(".prose")) return;
  if (isPress || SCROLLING_KEYS.test(event.code)) event.preventDefault();
  if (event.repeat) return;
  if (isPress) card.activate();
  else if (/^Arrow/.test(event.code)) card.moveFocus(/Down|Right/.test(event.code) ? 1 : -1);
}

/** @param {App} app @param {KeyboardEvent} event */
function onKeyDown(app, event) {
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  const role = KEY_ROLES[event.code];
  app.useDevice("keys");
  app.speaker.wake();
  if (event.code === "Escape" || event.code === "KeyP") {
    if (!event.repeat) app.toggleMenu();
  } else if (event.code === "KeyM") {
    if (!event.repeat) toggleSound(app);
  } else if (app.state !== "running") {
    onCardKey(app, event);
  } else if (role || SCROLLING_KEYS.test(event.code)) {
    event.preventDefault();
    const actsOnce = role === "use" || role === "throw";
    if (role && !(event.repeat && actsOnce)) app.controls.press(event.code, role);
  }
}

/** @param {App} app @param {PointerEvent} event */
function onStageDown({ run, state, controls, touch }, event) {
  if (state !== "running" || !run || run.replay || event.button !== 0) return;
  if (run.stage.briefing.walks && event.pointerType !== "mouse") touch.takeStick(event);
  else controls.click(run.stage.aimAt([event.clientX, event.clientY]));
}

/** @param {App} app */
function listenToStage(app) {
  const stage = byId("stage");
  stage.setAttribute("aria-label", _("The game"));
  stage.onpointerdown = (event) => onStageDown(app, event);
  stage.onpointermove = ({ pointerType, clientX, clientY }) =>
    pointerType === "mouse" && app.controls.point([clientX, clientY]);
  stage.onpointerleave = ({ pointerType }) => pointerType === "mouse" && app.controls.point(undefined);
  stage.oncontextmenu = byId("touch").oncontextmenu = (event) => event.preventDefault();
  stage.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // which asks for it back
    app.loseContext();
  });
  stage.addEventListener("webglcontextrestored", () => app.restoreContext());
}

/** @param {App} app */
export function listen(app) {
  listenToTools(app);
  listenToStage(app);
  addEventListener("keydown", (event) => onKeyDown(app, event));
  addEventListener("keyup", (event) => {
    app.controls.release(event.code);
    if (app.state === "running" && event.code === "Space") event.preventDefault();
  });
  addEventListener("pointerdown", ({ pointerType }) => {
    app.useDevice(pointerType === "mouse" ? "keys" : "touch");
    app.card.notePress();
  }, true);
  addEventListener("pointerup", () => app.speaker.wake());
  addEventListener("blur", () => app.pause());
  document.addEventListener("visibilitychange", () => document.hidden && app.pause());
}
