// Works exported pages in headless Chromium. Each line of the input is a script of steps, each with
// one value, and with tabs between all of them:
//   screen 480x320 open level.html press Enter hold KeyW run 30 print hash
// An empty line ends each script's output. That has a FAULT if a step fails, or if a page throws,
// logs an error or asks for anything but itself.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const PATIENCE = 60_000;
const FRAME_TICKS = 10;

// The first ones cost seconds for each window. The list replaces Playwright's, which has the rest.
const NEEDLESS_FEATURES = [
  "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess",
  "RenderDocument", "PaintHolding", "MediaRouter", "DialMediaRouteProvider", "OptimizationHints", "Translate",
];

const home = mkdtempSync(join(tmpdir(), "prowl-browser-"));
const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: [
    "--disable-gpu", "--enable-unsafe-swiftshader", "--disable-quic", "--js-flags=--no-wasm-tier-up",
    `--disable-features=${NEEDLESS_FEATURES}`,
  ],
  env: { PATH: process.env.PATH ?? "", HOME: home },
});

/** @param {unknown} fault */
function fail(fault) {
  console.log(`FAULT ${fault}`.replaceAll(/\n+/g, "\n").trim());
}

// A window costs more than a test, so all that use a mouse share one. Fingers get a new one each
// time, since a used one now and then drops the next page's first tap.
/** @type {Awaited<ReturnType<typeof openWindow>> | undefined} */
let desk;

/** @param {boolean} hasTouch */
async function openWindow(hasTouch) {
  const opened = await browser.newPage({ hasTouch, isMobile: hasTouch, offline: true });
  opened.setDefaultTimeout(PATIENCE);
  opened.on("pageerror", fail);
  opened.on("console", (message) => {
    if (message.type() === "error" || /INVALID_/.test(message.text())) fail(message.text());
  });
  opened.on("request", (request) => request.isNavigationRequest() || fail(request.url()));
  await opened.addInitScript({ path: fileURLToPath(new URL("probes.js", import.meta.url)) });
  return { page: opened, tools: await opened.context().newCDPSession(opened) };
}

/** Such as "480x320,calm". */
let screen = "";
/** @type {Set<string>} */
const heldKeys = new Set();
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

/** Two short frames, for what was just pressed, and then some more time. */
function drawFrames(ticks = 0) {
  const frames = [1, 1];
  for (; ticks > 0; ticks -= FRAME_TICKS) frames.push(Math.min(ticks, FRAME_TICKS));
  return game.evaluate(`showFrames([${frames}])`);
}

/** @param {string} name an element's id, or what the canvas has in its dataset */
function read(name) {
  return game.evaluate((name) => {
    const text = document.getElementById("stage")?.dataset[name];
    return text ?? document.getElementById(name)?.textContent ?? "";
  }, name);
}

// These do without Playwright's selectors, which are dear to set up in each page.
/** @param {string} file */
function choose(file) {
  return game.evaluate(async ([name, base64]) => {
    const chooser = /** @type {HTMLInputElement} */ (document.getElementById("file"));
    const chosen = new DataTransfer();
    chosen.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
    chooser.files = chosen.files;
    await chooser.onchange?.(new Event("change"));
  }, [basename(file), readFileSync(file, "base64")]);
}

function awaitCard() {
  return game.evaluate((patience) => new Promise((resolve, reject) => {
    const look = () => document.querySelector("#card h1") && resolve(true);
    new MutationObserver(look).observe(document.body, { attributeFilter: ["data-state"] });
    AbortSignal.timeout(patience).onabort = () => reject(new Error("no card came"));
    look();
  }), PATIENCE);
}

/** @type {Record<string, (value: string) => Promise<unknown>>} */
const steps = {
  // Leaves nothing of the last script.
  async screen(value) {
    for (const key of heldKeys) await steps.release(key);
    if (screen.includes("touch")) await page.close();
    else if (page?.url().startsWith("file:")) await page.evaluate(() => localStorage.clear());
    screen = value;
    ({ page, tools } = screen.includes("touch") ? await openWindow(true) : (desk ??= await openWindow(false)));
    const [width, height] = screen.split(/[x,]/).map(Number);
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: screen.includes("calm") ? "reduce" : "no-preference" });
  },
  async open(file) {
    await page.goto(`${pathToFileURL(file)}?${screen}`);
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
  reload: () => page.reload().then(awaitCard),
  outside: (id) => page.click(`#${id}`),
  choose,
  async replay(file) {
    await choose(file);
    await game.evaluate(() => document.getElementById("skip")?.click());
  },
  push: (id) => game.click(`#${id}`),
  tap: (id) => game.tap(`#${id}`),
  press: (key) => page.keyboard.press(key),
  hold(key) {
    heldKeys.add(key);
    return page.keyboard.down(key);
  },
  release(key) {
    heldKeys.delete(key);
    return page.keyboard.up(key);
  },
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
    // A tap may become a click a little later.
    if (screen.includes("touch")) await game.waitForSelector("[data-state=running]");
    await drawFrames();
    const end = Number(await read("tick")) + Number(ticks);
    await drawFrames(Number(ticks));
    if (Number(await read("tick")) < end) throw new Error("the game does not run");
  },
  wait: (ticks) => drawFrames(Number(ticks)),
  async await(selector) {
    for (const end = Date.now() + PATIENCE; !(await game.isVisible(selector)); await drawFrames(FRAME_TICKS))
      if (Date.now() > end) throw new Error("it never came");
  },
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
  async check(script) {
    await drawFrames();
    if ((await game.evaluate(script)) !== true) fail(script);
  },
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
