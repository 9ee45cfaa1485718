// Usage: node play.js PACKAGE RUNS NAME…
// Plays each run through the installed npm package, checks all that it tells against what play.c
// printed into NAME.json, and prints the hash.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const [specifier, folder, ...names] = process.argv.slice(2);
/** @type {typeof import("../../../src/runtime/web/prowl.js")} */
const { open, replayInputs, ProwlError } = await import(specifier);

/** @param {{name: string, text: string, number: number, type: number}[]} values */
const byName = (values) =>
  Object.fromEntries(
    values.map(({ name, text, number, type }) => [
      name,
      type === 4 ? JSON.parse(text) : [null, number === 1, number, text][type],
    ]),
  );

/** Gives C's JSON the binding's spelling. @param {string} key @param {any} value */
function revive(key, value) {
  if (key === "outcome") return ["running", "won", "lost"][value];
  if (key === "shape") return ["none", "point", "line", "polygon"][value];
  if (key === "cone" || key === "pool") return Float64Array.from(value.flat());
  if (key === "properties" || key === "members") return byName(value);
  if (value?.constructor !== Object) return value;
  const camel = (/** @type {string} */ name) => name.replace(/_./g, (it) => it[1].toUpperCase());
  return Object.fromEntries(Object.entries(value).map(([name, it]) => [camel(name), it]));
}

/** @param {import("../../../src/runtime/web/prowl.js").Game} game */
function stateOf(game) {
  const { events, doors, pickups, status } = game;
  const actors = game.actors(0.25).map((it, i) => ({ ...it, cone: game.cone(i, 0.25) }));
  const lights = game.lights.map((it, i) => ({ ...it, pool: game.lightPool(i) }));
  return { events, actors, doors, lights, pickups, status };
}

for (const name of names) {
  const read = (/** @type {string} */ suffix) => readFileSync(`${folder}/${name}.${suffix}`);
  const expected = JSON.parse(`${read("json")}`, revive);
  const bytes = read("prowlrun");
  const game = await open(bytes);
  assert.deepEqual(game.info, expected.info);
  assert.deepEqual(game.entities, expected.entities);
  for (const entity of game.entities.slice(1)) {
    assert.equal(game.findId(entity.id), entity);
    assert.equal(game.findName(entity.name)?.name, entity.name || undefined);
  }

  assert.equal(game.replay(), "");
  assert.ok(game.record());
  for (const input of replayInputs(JSON.parse(`${read("replay.json")}`))) {
    game.step(input);
    if (game.events.length) assert.deepEqual(stateOf(game), expected.states.shift());
  }
  assert.deepEqual(expected.states, [null]);

  // Its own recording, and then its save, bring a second game to the same place.
  const second = await open(new Uint8Array(bytes).buffer);
  const start = second.hash;
  for (const input of replayInputs(JSON.parse(game.replay()))) second.step(input);
  assert.equal(second.hash, game.hash);
  second.restart();
  assert.equal(second.hash, start);
  assert.throws(() => second.restore(bytes), { code: "format" });
  second.restore(game.save());
  await assert.rejects(open(bytes.subarray(0, -1)), { code: "truncated", message: /\w+ \w+/ });
  await assert.rejects(open(new ArrayBuffer(0)), ProwlError);
  console.log(name, second.hash);
}
