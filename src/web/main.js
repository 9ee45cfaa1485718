// Starts the page, or says why it can't.
import { App } from "./app.js";
import { Card } from "./card.js";
import { noticeCard } from "./cards.js";
import { data, unpack } from "./data.js";
import { byId } from "./dom.js";
import { listen } from "./events.js";
import { animate } from "./frame.js";
import { openContext } from "./webgl.js";
import { _ } from "./words.js";

/** @param {string} reason */
function giveUp(reason) {
  document.body.dataset.state = "notice";
  new Card().show("notice", ...noticeCard(_("Can’t Show the Game"), reason));
}

async function main() {
  document.title = data.title;
  document.documentElement.lang = data.language;
  const gl = openContext(/** @type {HTMLCanvasElement} */ (byId("stage")));
  if (!gl) return giveUp(_("It needs WebGL 2, which this browser lacks or has turned off"));
  try {
    const app = new App(gl, await WebAssembly.compile(await unpack(data.wasm)));
    listen(app);
    await app.start();
    animate(app);
  } catch (error) {
    giveUp(_("It needs a browser from 2023 or later, with WebAssembly"));
    throw error;
  }
}

main();
