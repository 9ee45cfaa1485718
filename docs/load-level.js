// Reads a baked patrol level, and prints where each guard walks.
import { readFileSync } from "node:fs";

/** @typedef {[number, number]} Point */
/** @typedef {{id: number, kind: string, position: Point, speed: number, route: {steps?: Point[]}}} Entity */

/** @type {{format: string, version: number, name?: string, entities: Entity[]}} */
const level = JSON.parse(readFileSync(process.argv[2], "utf8"));
if (level.format !== "prowl-level" || level.version !== 1) throw new Error("not a version 1 level");

const ofKind = (/** @type {string} */ kind) => level.entities.filter((each) => each.kind === kind);
console.log(`${level.name}: ${ofKind("treasure").length} treasures`);

for (const guard of ofKind("guard")) {
  // Each step starts where the last one ended.
  let [x, y] = guard.position;
  const corners = [[x, y]];
  for (const [east, north] of guard.route.steps ?? []) corners.push([(x += east), (y += north)]);
  const places = corners.map((corner) => corner.map((metres) => metres.toFixed(1)).join(","));
  console.log(`guard ${guard.id}, ${guard.speed} m/s: ${places.join(" ")}`);
}
