// What is done for each frame of the screen.
import { byId } from "./dom.js";
import { Gamepads } from "./gamepad.js";
import { showHud } from "./hud.js";

/** For the camera and the last animations, once the game stands still. */
const SETTLE_SECONDS = 2.5;
const MAX_PIXEL_RATIO = 2;

/** @param {import("./app.js").App} app @param {Gamepads} gamepads */
function readGamepads(app, gamepads) {
  const { pressed, step } = gamepads.poll(app.controls);
  if (!pressed.size && !step) return;
  app.useDevice("gamepad");
  app.speaker.wake();
  if (pressed.has("sprint")) app.card.notePress();
  if (pressed.has("start") && (app.state === "running" || app.state === "menu")) app.toggleMenu();
  else if (app.state === "running") return;
  else if (pressed.has("start") || pressed.has("sprint")) app.card.activate();
  else if (pressed.has("crouch")) app.toggleMenu();
  else if (step) app.card.moveFocus(step);
}

/** @param {import("./app.js").App} app */
function fitCanvas(app) {
  const { canvas } = app.gl;
  const ratio = Math.min(devicePixelRatio, app.gl.getContextAttributes()?.antialias ? MAX_PIXEL_RATIO : 1);
  const [width, height] = [innerWidth, innerHeight].map((size) => Math.max(Math.round(size * ratio), 1));
  if (canvas.width === width && canvas.height === height) return;
  Object.assign(canvas, { width, height });
  app.stillSeconds = 0;
}

/** @param {import("./app.js").App} app @param {import("./run.js").Run} run @param {number} seconds */
function advance(app, run, seconds) {
  const { stage } = run;
  if (!run.replay) app.controls.aim(stage, seconds);
  const { actor, place } = stage.aim;
  byId("stage").style.cursor = actor ? "pointer" : place ? "crosshair" : "";
  run.advance(seconds, () => app.controls.takeInput(stage));
  if (run.isOver) app.end(run);
}

/** @param {import("./app.js").App} app */
export function animate(app) {
  const gamepads = new Gamepads();
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  let before = NaN;
  const onFrame = (/** @type {number} */ now) => {
    requestAnimationFrame(onFrame);
    const seconds = (now - before) / 1000 || 0;
    before = now;
    if (document.hasFocus()) readGamepads(app, gamepads);
    fitCanvas(app);
    const { run } = app;
    if (!run) return;
    if (app.state === "running") advance(app, run, seconds);
    const isRunning = app.state === "running";
    const isDecided = run.game.status.outcome !== "running";
    // Without motion, one frame shows all there is to see of a game that waits.
    const settleSeconds = isDecided || (app.state === "menu" && !calm.matches) ? SETTLE_SECONDS : 0;
    if (!isRunning && app.stillSeconds > settleSeconds) return;
    if (!isRunning) app.stillSeconds += seconds;
    if (isDecided) run.sinceTheEnd += seconds;
    const { sinceTheEnd } = run;
    run.stage.draw({ blend: isRunning ? run.blend : 1, seconds, sinceTheEnd, isCalm: calm.matches });
    showHud(run, app.device);
  };
  requestAnimationFrame(onFrame);
}
