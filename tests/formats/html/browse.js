// Works exported pages in headless Chromium. Each line of the input is a script of steps, each with
// one value, and with tabs between all of them:
//   screen 480x320 open level.html press Enter hold KeyW run 30 print hash
// An empty line ends each script's output. That has a FAULT if a step fails, or if a page throws,
// logs an error or asks for anything but itself.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const home = mkdtempSync(join(tmpdir(), "prowl-browser-"));
const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--enable-unsafe-swiftshader", "--disable-quic"],
  env: { PATH: process.env.PATH ?? "", HOME: home },
});

/** @param {unknown} fault */
function fail(fault) {
  console.log(`FAULT ${fault}`.replaceAll(/\n+/g, "\n").trim());
}

// A gamepad that the steps can work, and an ear.
const PROBES = `
  window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [null, pad];
  window.sounds = 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    sounds += this.buffer.getChannelData(0).some((sample) => sample > 0.1);
    start.call(this);
  };`;

/** @param {string} screen such as "480x320", "360x640,touch" or "480x320,calm,drawn" */
async function openPage(screen) {
  const [width, height] = screen.split(/[x,]/).map(Number);
  const hasTouch = screen.includes("touch");
  const opened = await browser.newPage({
    viewport: { width, height },
    hasTouch,
    isMobile: hasTouch,
    reducedMotion: screen.includes("calm") ? "reduce" : "no-preference",
    offline: true,
  });
  opened.setDefaultTimeout(60_000);
  opened.on("pageerror", fail);
  opened.on("console", (message) => {
    if (message.type() === "error" || /INVALID_/.test(message.text())) fail(message.text());
  });
  opened.on("request", (request) => request.isNavigationRequest() || fail(request.url()));
  await opened.addInitScript(PROBES);
  // Drawing in software is most of a page's cost.
  if (!screen.includes("drawn"))
    await opened.addInitScript("WebGL2RenderingContext.prototype.drawArrays = () => {}");
  return { page: opened, tools: await opened.context().newCDPSession(opened) };
}

/** @type {import("playwright-core").Page} */
let page;
/** @type {import("playwright-core").CDPSession} */
let tools;
/** @type {import("playwright-core").Frame} */
let game;
/** @type {Map<number, {x: number, y: number, id: number}>} */
const fingers = new Map();

/** @param {string} place a selector, or shares of the picture's size such as "0.5,0.2" */
async function pixel(place) {
  const isElement = place.startsWith("#");
  const [across, down] = isElement ? [0.5, 0.5] : place.split(",").map(Number);
  const box = await game.locator(isElement ? place : "#stage").boundingBox();
  if (!box) throw new Error(`${place} is not shown`);
  return { x: box.x + across * box.width, y: box.y + down * box.height };
}

function drawFrames() {
  return game.evaluate(async () => {
    for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
  });
}

/** @param {string} name an element's id, or what the canvas has in its dataset */
function read(name) {
  return game.evaluate((name) => {
    const text = document.getElementById("stage")?.dataset[name];
    return text ?? document.getElementById(name)?.textContent ?? "";
  }, name);
}

/** @param {string} file */
async function choose(file) {
  await game.setInputFiles("#file", file);
  await game.waitForFunction(() => document.querySelector("input")?.value === "");
}

const awaitCard = () => game.waitForSelector("#card h1");

/** @type {Record<string, (value: string) => Promise<unknown>>} */
const steps = {
  async screen(screen) {
    await page?.close();
    fingers.clear();
    ({ page, tools } = await openPage(screen));
  },
  before: (script) => page.addInitScript(script),
  async open(file) {
    await page.goto(pathToFileURL(file).href);
    game = page.mainFrame();
    await awaitCard();
  },
  // In a long page, as on itch.io, and with no storage.
  async embed(file) {
    const text = readFileSync(file, "utf8").replaceAll("&", "&amp;").replaceAll('"', "&quot;");
    const frame = `<iframe sandbox="allow-scripts allow-downloads" width="400" height="260" srcdoc="${text}"></iframe>`;
    const host = join(home, "host.html");
    writeFileSync(host, `<meta charset="utf-8"><input id="outside">${frame}<p style="height: 3000px">`);
    await page.goto(pathToFileURL(host).href);
    game = page.frames()[1];
    await awaitCard();
  },
  reload: () => page.reload(),
  outside: (id) => page.click(`#${id}`),
  choose,
  async replay(file) {
    await choose(file);
    await game.dispatchEvent("#skip", "click");
  },
  push: (id) => game.click(`#${id}`),
  tap: (id) => game.tap(`#${id}`),
  press: (key) => page.keyboard.press(key),
  hold: (key) => page.keyboard.down(key),
  release: (key) => page.keyboard.up(key),
  async click(place) {
    const { x, y } = await pixel(place);
    await page.mouse.click(x, y);
  },
  // As "1@0.2,0.8" or "2@#sprint". It puts that finger down, or moves it.
  async finger(value) {
    const [number, place] = value.split("@");
    const type = fingers.has(+number) ? "touchMove" : "touchStart";
    fingers.set(+number, { ...(await pixel(place)), id: +number });
    await tools.send("Input.dispatchTouchEvent", { type, touchPoints: [...fingers.values()] });
  },
  async lift(number) {
    const touchPoints = [fingers.get(+number) ?? []].flat();
    fingers.delete(+number);
    await tools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints });
  },
  async button(index) {
    for (const isPressed of [true, false]) {
      await game.evaluate(`pad.buttons[${index}].pressed = ${isPressed}`);
      await drawFrames();
    }
  },
  do: (script) => game.evaluate(script),
  async run(ticks) {
    await drawFrames();
    const end = Number(await read("tick")) + Number(ticks);
    await game.waitForFunction((end) => Number(document.getElementById("stage")?.dataset.tick) >= end, end);
  },
  await: (selector) => game.waitForSelector(selector),
  async save(file) {
    if (!(await game.isVisible("#more"))) await game.click("#menu");
    if (!(await game.isVisible("#save"))) await game.click("#more");
    const [download] = await Promise.all([page.waitForEvent("download"), game.click("#save")]);
    await download.saveAs(file);
  },
  async print(names) {
    await drawFrames();
    console.log((await Promise.all(names.split(",").map(read))).join("|"));
  },
  // Fails unless the script gives true.
  check: async (script) => (await game.evaluate(script)) === true || fail(script),
  "check-outside": async (script) => (await page.evaluate(script)) === true || fail(script),
  // Each must be shown, within the picture, apart from the others, and off the player in the middle.
  async apart(ids) {
    await drawFrames();
    const faults = await game.evaluate((ids) => {
      const boxes = ids.map((id) => ({ id, box: document.getElementById(id)?.getBoundingClientRect() ?? new DOMRect() }));
      boxes.push({ id: "player", box: new DOMRect(0.46 * innerWidth, 0.42 * innerHeight, 0.08 * innerWidth, 0.14 * innerHeight) });
      return boxes.flatMap(({ id, box: a }, i) => [
        ...(a.width && a.left >= 0 && a.top >= 0 && a.right <= innerWidth && a.bottom <= innerHeight ? [] : [`${id} is out of sight`]),
        ...boxes.slice(0, i)
          .filter(({ box: b }) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
          .map((other) => `${other.id} covers ${id}`),
      ]);
    }, ids.split(","));
    faults.forEach(fail);
  },
  async screenshot(path) {
    await drawFrames();
    await page.screenshot({ path });
  },
  async picture(path) {
    await drawFrames();
    await page.screenshot({ path, style: "body > :not(canvas) { display: none !important }" });
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const words = line.split("\t");
  let at = 0;
  try {
    for (; at < words.length; at += 2) await steps[words[at]](words[at + 1]);
  } catch (error) {
    fail(`in the step “${words[at]} ${words[at + 1]}”: ${error}`);
  }
  console.log("");
}
await browser.close();
rmSync(home, { recursive: true, force: true });
