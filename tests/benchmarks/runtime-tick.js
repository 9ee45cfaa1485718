// Plays the game that runtime.c does, through the npm package, and prints its hash and milliseconds.
import { readFileSync } from "node:fs";
import { open } from "../../src/runtime/web/prowl.js";

const [wasm, file, ticks] = process.argv.slice(2);
const game = await open(readFileSync(file), { wasm: readFileSync(wasm) });
const start = performance.now();
for (let tick = 0, end = Number(ticks); tick < end; tick++)
  game.step({ move: [(Math.floor(tick / 90) % 3) - 1, (Math.floor(tick / 70) % 3) - 1], unseen: true });
console.log(game.hash, performance.now() - start);
