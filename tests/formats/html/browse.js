// Works exported pages in headless Chromium. The arguments are steps, each with one value:
//   node browse.js open level.html press Enter hold KeyW run 30 print hash
// It fails if a page throws, logs an error or asks for anything but itself.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const home = mkdtempSync(join(tmpdir(), "prowl-browser-"));
const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
  env: { PATH: process.env.PATH ?? "", HOME: home },
});
const page = await browser.newPage({ viewport: { width: 1000, height: 700 }, offline: true });
page.setDefaultTimeout(120_000);

/** @param {unknown} fault */
function fail(fault) {
  console.log(`FAULT ${fault}`);
  process.exitCode = 1;
}
page.on("pageerror", fail);
page.on("console", (message) => message.type() === "error" && fail(message.text()));
page.on("request", (request) => request.isNavigationRequest() || fail(request.url()));

/** @type {Set<string>} */
const painted = new Set();
await page.exposeFunction("notePainted", (/** @type {string} */ text) => painted.add(text));
await page.addInitScript(`{
  const seen = new Set();
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    if (!seen.has(text)) notePainted(text);
    seen.add(text);
    fillText.call(this, text, ...place);
  };
}`);

/**
 * @param {string} shares of the canvas's width and height, such as "0.5,0.2"
 * @returns {Promise<[number, number]>}
 */
async function pixel(shares) {
  const [across, down] = shares.split(",").map(Number);
  const box = await page.locator("#stage").evaluate((stage) => stage.getBoundingClientRect());
  return [box.x + across * box.width, box.y + down * box.height];
}

/** @param {string} file */
async function choose(file) {
  await page.setInputFiles("#file", file);
  await page.waitForFunction(() => document.querySelector("input")?.value === "");
}

/** @type {Record<string, (value: string) => Promise<unknown>>} */
const steps = {
  async open(file) {
    await page.goto(pathToFileURL(file).href);
    await page.waitForSelector("#hash:not(:empty)");
  },
  choose,
  async replay(file) {
    await choose(file);
    // The button is gone if a short replay has ended by itself.
    await page.dispatchEvent("#skip", "click");
  },
  push: (id) => page.click(`#${id}`),
  press: (key) => page.keyboard.press(key),
  hold: (key) => page.keyboard.down(key),
  release: (key) => page.keyboard.up(key),
  click: async (shares) => page.mouse.click(...(await pixel(shares))),
  async drag(shares) {
    await page.mouse.move(...(await pixel("0.5,0.5")));
    await page.mouse.down();
    await page.mouse.move(...(await pixel(shares)));
  },
  drop: (selector) => page.waitForSelector(selector).then(() => page.mouse.up()),
  async run(ticks) {
    const end = Number(await page.textContent("#tick")) + Number(ticks);
    await page.waitForFunction(
      (end) => Number(document.getElementById("tick")?.textContent) >= end,
      end,
    );
  },
  await: (selector) => page.waitForSelector(selector),
  async save(file) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
    await download.saveAs(file);
  },
  async print(ids) {
    const texts = ids.split(",").map((id) => page.textContent(`#${id}`));
    console.log((await Promise.all(texts)).join("|"));
  },
  painted: async (separator) => console.log([...painted].join(separator)),
  screenshot: (path) => page.screenshot({ path }),
};

try {
  for (let i = 2; i < process.argv.length; i += 2)
    await steps[process.argv[i]](process.argv[i + 1]);
} finally {
  await browser.close();
  rmSync(home, { recursive: true, force: true });
}
