// Plays a level of the Prowl editor, in Node or a browser. It follows <prowl/prowl.h>, which says
// more of each member. Lengths are in metres and angles in degrees; x is east and y is north.

export const TICKS_PER_SECOND = 60;
export const MAX_RECORDED_TICKS = 432000;
/** Stands for no id, and no entity. It is also the id of the level itself. */
export const NONE = -1;

/** @typedef {[x: number, y: number]} Vec2 */

/**
 * One tick's input, with the members of a replay's. Only `move`, `sprint`, `crouch` and `unseen`
 * are meant to be held.
 * @typedef {object} Input
 * @property {readonly number[]} [move] East and north, each from -1 to 1
 * @property {boolean} [sprint]
 * @property {boolean} [crouch]
 * @property {boolean} [unseen] A cheat: nobody senses, hears or catches the player
 * @property {boolean} [use] Works a switch or a door
 * @property {readonly number[]} [throw] Where a decoy is thrown
 * @property {number} [pick] In a crossing, the id of the actor that is clicked
 * @property {readonly number[]} [shoot] In a disk shoot, the place that is clicked
 * @property {readonly number[]} [place] Where the player is put
 * @property {readonly number[]} [noise] Where a noise is made
 * @property {number} [loudness] Of that noise; 1 carries as a decoy does
 * @property {number} [trigger] Which trigger is set off, counting from 1
 * @property {number} [trigger_owner] The id of the entity that has it; unset, the level
 */

/** @typedef {{inputs: readonly (Input & {ticks: number})[]}} Replay */

/**
 * @typedef {object} Info
 * @property {"patrol" | "crossing" | "disks"} mode
 * @property {string} name
 * @property {string} briefing
 * @property {string} levelHash As in a replay of the level
 * @property {number} seed
 * @property {Vec2} boundsMin
 * @property {Vec2} boundsMax
 * @property {number} formatVersion
 * @property {number} rulesVersion
 */

/**
 * @typedef {object} Status
 * @property {string} reason Why it ended, or ""
 * @property {"running" | "won" | "lost"} outcome
 * @property {number} cause The entity that ended it
 * @property {number} tick
 * @property {number} score
 * @property {number} recordedTicks
 * @property {number} treasuresLeft
 * @property {number} throwsLeft
 * @property {number} sightings
 * @property {number} alarms
 * @property {number} alarmTicksLeft
 * @property {number} usable The entity that `use` would work
 * @property {boolean} isLit
 * @property {number} crossings
 * @property {number} ticksLeft
 * @property {number} round
 */

/**
 * @typedef {object} GameEvent
 * @property {string} name Such as "player-spotted"
 * @property {string} text Of "message-shown" and "event-published"
 * @property {number} tick
 * @property {number} id
 * @property {number} entity
 * @property {Vec2} position
 */

/**
 * @typedef {object} Actor
 * @property {"player" | "guard" | "camera" | "boat" | "priest" | "devil" | "disk"} kind
 * @property {string} state A disk that is "pooled" is not in play
 * @property {number} id
 * @property {number} entity
 * @property {Vec2} position
 * @property {Vec2} facing A unit vector
 * @property {number} height Above the ground
 * @property {number} radius
 * @property {number} suspicion From 0 to 1
 * @property {number} colour 0xRRGGBB
 */

/**
 * @typedef {object} Door
 * @property {number} id
 * @property {number} entity
 * @property {Vec2} from
 * @property {Vec2} to
 * @property {number} thickness
 * @property {boolean} isOpen
 * @property {boolean} isLocked
 */

/**
 * @typedef {object} Light
 * @property {number} id
 * @property {number} entity
 * @property {Vec2} position
 * @property {number} radius
 * @property {boolean} isOn
 */

/**
 * @typedef {object} Pickup
 * @property {"treasure" | "key"} kind
 * @property {number} id
 * @property {number} entity
 * @property {Vec2} position
 * @property {number} radius
 * @property {boolean} isOptional
 * @property {boolean} isCollected
 */

/**
 * @typedef {object} Entity
 * @property {string} kind Such as "wall"
 * @property {string} name
 * @property {string} type
 * @property {string} key Unique, and outlasts edits of the level
 * @property {number} id
 * @property {"none" | "point" | "line" | "polygon"} shape
 * @property {Vec2[]} points
 * @property {number} colour 0xRRGGBB
 * @property {Vec2} position
 * @property {number} heading
 * @property {number} radius
 * @property {number} thickness
 * @property {number} height
 * @property {boolean} isSolid
 * @property {Record<string, unknown>} properties The designer's own data
 * @property {Record<string, unknown>} members What else the level format says of it
 */

/** @typedef {"format" | "truncated" | "damaged" | "newer" | "mismatch"} ErrorCode */

/** A file or a save was refused. The message is meant to follow its name and a colon. */
export class ProwlError extends Error {
  /** @param {ErrorCode} code @param {string} reason */
  constructor(code, reason) {
    super(reason);
    this.name = "ProwlError";
    /** @readonly */
    this.code = code;
  }
}

/**
 * How a C type lies in WebAssembly's memory.
 * @type {(size: number, read: (view: DataView, at: number) => any, align?: number) =>
 *   {size: number, read: typeof read, align: number}}
 */
const cType = (size, read, align = size) => ({ size, read, align });

/** @param {DataView} view @param {number} at */
function readCString(view, at) {
  const rest = new Uint8Array(view.buffer, at);
  return C.decoder.decode(rest.subarray(0, rest.indexOf(0)));
}

/** @param {string[]} names */
const cEnum = (...names) => cType(4, (view, at) => names[view.getInt32(at, true)]);

/** @param {Record<string, ReturnType<typeof cType>>} members In the order of the header */
function cStruct(members) {
  /** @type {Record<string, number>} */
  const offsets = {};
  const list = Object.entries(members);
  let size = 0;
  for (const [name, type] of list) {
    offsets[name] = Math.ceil(size / type.align) * type.align;
    size = offsets[name] + type.size;
  }
  /** @param {DataView} view @param {number} at */
  const read = (view, at) => {
    /** @type {any} */
    const value = {};
    for (const [name, type] of list) value[name] = type.read(view, at + offsets[name]);
    return value;
  };
  return { offsets, size, read };
}

const C = (() => {
  const bool = cType(1, (view, at) => view.getUint8(at) !== 0);
  const int = cType(4, (view, at) => view.getInt32(at, true));
  const pointer = cType(4, (view, at) => view.getUint32(at, true));
  const double = cType(8, (view, at) => view.getFloat64(at, true));
  const vec2 = cType(16, (view, at) => [double.read(view, at), double.read(view, at + 8)], 8);
  const text = cType(4, (view, at) => readCString(view, pointer.read(view, at)));
  return {
    decoder: new TextDecoder("utf-8", { ignoreBOM: true }),
    vec2,
    error: cStruct({
      code: cEnum("ok", "format", "truncated", "damaged", "newer", "mismatch"),
      message: cType(188, readCString, 1),
    }),
    info: cStruct({
      mode: text, name: text, briefing: text, levelHash: text, seed: double, boundsMin: vec2,
      boundsMax: vec2, formatVersion: int, rulesVersion: int,
    }),
    input: cStruct({
      move: vec2, aim: vec2, pick: int, sprint: bool, crouch: bool, unseen: bool, use: bool,
      throw: bool, shoot: bool,
    }),
    status: cStruct({
      reason: text, outcome: cEnum("running", "won", "lost"), cause: int, tick: int, score: int,
      recordedTicks: int, treasuresLeft: int, throwsLeft: int, sightings: int, alarms: int,
      alarmTicksLeft: int, usable: int, isLit: bool, crossings: int, ticksLeft: int, round: int,
    }),
    event: cStruct({ name: text, text, tick: int, id: int, entity: int, position: vec2 }),
    actor: cStruct({
      kind: text, state: text, id: int, entity: int, position: vec2, facing: vec2, height: double,
      radius: double, suspicion: double, colour: int,
    }),
    triangles: cStruct({ corners: pointer, count: int }),
    door: cStruct({
      id: int, entity: int, from: vec2, to: vec2, thickness: double, isOpen: bool, isLocked: bool,
    }),
    light: cStruct({ id: int, entity: int, position: vec2, radius: double, isOn: bool }),
    pickup: cStruct({
      kind: text, id: int, entity: int, position: vec2, radius: double, isOptional: bool,
      isCollected: bool,
    }),
    entity: cStruct({
      kind: text, name: text, type: text, key: text, id: int,
      shape: cEnum("none", "point", "line", "polygon"), points: pointer, pointCount: int,
      colour: int, position: vec2, heading: double, radius: double, thickness: double,
      height: double, isSolid: bool, propertyCount: int, memberCount: int,
    }),
    value: cStruct({
      name: text, text, number: double, type: cEnum("none", "flag", "number", "text", "json"),
    }),
  };
})();

/** A level in play, which `open` gives. It has its own memory, so it needs no closing. */
export class Game {
  /** @type {DataView} */
  #lastView;
  /** Room for any one struct. @type {number} */
  #scratch;
  /** @type {Entity[] | undefined} */
  #entities;

  /** @param {WebAssembly.Instance} instance @param {ArrayBuffer | ArrayBufferView} bytes */
  constructor(instance, bytes) {
    /** The module's own, for one that has more than libprowl. @readonly @type {Record<string, any>} */
    this.exports = instance.exports;
    this.#lastView = new DataView(this.exports.memory.buffer);
    this.#scratch = this.exports.malloc(C.error.size);
    /** The `ProwlGame *` that those take. @readonly @type {number} */
    this.handle = this.#lend(bytes, (at, size) =>
      this.exports.prowl_game_open(at, size, this.#scratch),
    );
    if (!this.handle) throw this.#refusal();
    /** @readonly @type {Info} */
    this.info = this.#get(C.info, "info");
  }

  /** The library's version. */
  get version() {
    return readCString(this.#view, this.exports.prowl_version());
  }

  /** Plays one tick. With no input, the player stands still. @param {Input} [input] */
  step(input = {}) {
    const { move, place, noise, trigger } = input;
    if (place) this.placePlayer(place);
    if (noise) this.makeNoise(noise, input.loudness);
    if (trigger) this.fireTrigger(input.trigger_owner ?? NONE, trigger - 1);

    const aim = input.throw ?? input.shoot;
    const view = this.#view;
    const at = this.#scratch;
    const { offsets } = C.input;
    for (let axis = 0; axis < 2; axis++) {
      view.setFloat64(at + offsets.move + 8 * axis, move?.[axis] ?? 0, true);
      view.setFloat64(at + offsets.aim + 8 * axis, aim?.[axis] ?? 0, true);
    }
    view.setInt32(at + offsets.pick, input.pick ?? 0, true);
    view.setUint8(at + offsets.sprint, input.sprint ? 1 : 0);
    view.setUint8(at + offsets.crouch, input.crouch ? 1 : 0);
    view.setUint8(at + offsets.unseen, input.unseen ? 1 : 0);
    view.setUint8(at + offsets.use, input.use ? 1 : 0);
    view.setUint8(at + offsets.throw, input.throw ? 1 : 0);
    view.setUint8(at + offsets.shoot, input.shoot ? 1 : 0);
    this.exports.prowl_game_step(this.handle, at);
  }

  /** Goes back to tick 0. A recording starts again too. */
  restart() {
    this.exports.prowl_game_restart(this.handle);
  }

  /** Of the present state, as `prowl-cli simulate` prints it. */
  get hash() {
    const hash = BigInt.asUintN(64, this.exports.prowl_game_hash(this.handle));
    return hash.toString(16).padStart(16, "0");
  }

  /** @returns {Status} */
  get status() {
    return this.#get(C.status, "status");
  }

  /** Those of the last tick, in order. @returns {GameEvent[]} */
  get events() {
    return this.#list(C.event, "event");
  }

  /**
   * The player is there after the next tick. Each command gives false if it was not taken.
   * @param {readonly number[]} place
   */
  placePlayer(place) {
    return !!this.exports.prowl_game_place_player(this.handle, place[0], place[1]);
  }

  /** Guards who hear it go to look. @param {readonly number[]} place */
  makeNoise(place, loudness = 1) {
    return !!this.exports.prowl_game_make_noise(this.handle, place[0], place[1], loudness);
  }

  /** Sets off an entity's trigger, counting from 0. @param {number} id NONE for the level's */
  fireTrigger(id, index = 0) {
    return !!this.exports.prowl_game_fire_trigger(this.handle, id, index);
  }

  /** `blend` runs from 0, the last tick's start, to 1, its end. @returns {Actor[]} */
  actors(blend = 1) {
    return this.#list(C.actor, "actor", blend);
  }

  /**
   * Where an actor would sense the player: x and y of three corners for each triangle.
   * @param {number} actor Its index in `actors()`
   */
  cone(actor, blend = 1) {
    return this.#triangles("cone", actor, blend);
  }

  /** @returns {Door[]} */
  get doors() {
    return this.#list(C.door, "door");
  }

  /** @returns {Light[]} */
  get lights() {
    return this.#list(C.light, "light");
  }

  /** What a light shines on now, laid out as a cone is. @param {number} light Its index */
  lightPool(light) {
    return this.#triangles("light_pool", light);
  }

  /** @returns {Pickup[]} */
  get pickups() {
    return this.#list(C.pickup, "pickup");
  }

  /** What each `entity` is an index of. The first is the level itself. @returns {readonly Entity[]} */
  get entities() {
    return (this.#entities ??= this.#list(C.entity, "entity").map(
      ({ points, pointCount, propertyCount, memberCount, ...rest }, entity) => ({
        ...rest,
        points: Array.from({ length: pointCount }, (_, i) =>
          C.vec2.read(this.#view, points + i * C.vec2.size),
        ),
        properties: this.#values("property", entity, propertyCount),
        members: this.#values("member", entity, memberCount),
      }),
    ));
  }

  /** @param {number} id @returns {Entity | undefined} */
  findId(id) {
    return this.entities[this.exports.prowl_game_find_id(this.handle, id)];
  }

  /** @param {string} name @returns {Entity | undefined} The first that has it */
  findName(name) {
    const find = (/** @type {number} */ at) => this.exports.prowl_game_find_name(this.handle, at);
    return this.entities[this.#lend(new TextEncoder().encode(`${name}\0`), find)];
  }

  /** The state, the commands that wait, and the recording so far. */
  save() {
    return this.#fetch("save");
  }

  /**
   * Takes a save of the same file by the same version, and throws a ProwlError for any other.
   * @param {ArrayBuffer | ArrayBufferView} bytes
   */
  restore(bytes) {
    const isTaken = this.#lend(bytes, (at, size) =>
      this.exports.prowl_game_restore(this.handle, at, size, this.#scratch),
    );
    if (!isTaken) throw this.#refusal();
  }

  /** Starts recording, in about 100 bytes for each tick. False after tick 0. */
  record(maxTicks = MAX_RECORDED_TICKS) {
    return !!this.exports.prowl_game_record(this.handle, maxTicks);
  }

  /** The text of a .replay.json file for the editor, or "" if there is no recording. */
  replay() {
    return C.decoder.decode(this.#fetch("replay").subarray(0, -1));
  }

  // A view dies when the memory grows.
  get #view() {
    const { buffer } = this.exports.memory;
    return this.#lastView.buffer === buffer
      ? this.#lastView
      : (this.#lastView = new DataView(buffer));
  }

  /** @param {ReturnType<typeof cStruct>} struct @param {string} name @param {number[]} args */
  #get(struct, name, ...args) {
    this.exports[`prowl_game_${name}`](this.#scratch, this.handle, ...args);
    return struct.read(this.#view, this.#scratch);
  }

  /** @param {ReturnType<typeof cStruct>} struct @param {string} name @param {number[]} args */
  #list(struct, name, ...args) {
    const length = this.exports[`prowl_game_${name}_count`](this.handle);
    return Array.from({ length }, (_, index) => this.#get(struct, name, index, ...args));
  }

  /** @param {string} name @param {number[]} args @returns {Float64Array} */
  #triangles(name, ...args) {
    const { corners, count } = this.#get(C.triangles, name, ...args);
    return new Float64Array(this.#view.buffer, corners, 2 * count).slice();
  }

  /** @param {string} name @param {number} entity @param {number} length */
  #values(name, entity, length) {
    const values = Array.from({ length }, (_, index) => this.#get(C.value, name, entity, index));
    return Object.fromEntries(
      values.map(({ name, text, number, type }) => {
        if (type === "json") return [name, JSON.parse(text)];
        return [name, type === "text" ? text : type === "flag" ? number !== 0 : number];
      }),
    );
  }

  /**
   * Calls a function with a copy of some bytes in the module's memory.
   * @param {ArrayBuffer | ArrayBufferView} source
   * @param {(at: number, size: number) => number} use
   */
  #lend(source, use) {
    if (typeof source?.byteLength !== "number")
      throw new TypeError("Prowl takes a file's bytes, as an ArrayBuffer or a typed array");
    const bytes = ArrayBuffer.isView(source)
      ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
      : new Uint8Array(source);
    const at = this.#allocate(bytes.length);
    new Uint8Array(this.#view.buffer).set(bytes, at);
    const result = use(at, bytes.length);
    this.exports.free(at);
    return result;
  }

  /** What a function that takes a buffer writes. @param {string} name @returns {Uint8Array} */
  #fetch(name) {
    const write = this.exports[`prowl_game_${name}`];
    const size = write(this.handle, 0, 0);
    const at = this.#allocate(size);
    write(this.handle, at, size);
    const bytes = new Uint8Array(this.#view.buffer, at, size).slice();
    this.exports.free(at);
    return bytes;
  }

  /** @param {number} size */
  #allocate(size) {
    const at = this.exports.malloc(size || 1) >>> 0;
    if (!at) throw new RangeError(`Prowl has no memory for ${size} bytes`);
    return at;
  }

  #refusal() {
    const { code, message } = C.error.read(this.#view, this.#scratch);
    return new ProwlError(code, message);
  }
}

/** @returns {Promise<BufferSource>} */
async function readOwnWasm() {
  const url = new URL("prowl.wasm", import.meta.url);
  if (url.protocol === "file:" && globalThis.process?.versions?.node) {
    // Named through a variable, so that a bundler for browsers leaves it alone.
    const files = "node:fs/promises";
    return (await import(/* webpackIgnore: true */ /* @vite-ignore */ files)).readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: the server answered ${response.status}`);
  return response.arrayBuffer();
}

/**
 * Opens a .prowlrun file, or throws a ProwlError. `wasm` is by default the prowl.wasm beside this
 * file, and `imports` is for a module that has more than libprowl.
 * @param {ArrayBuffer | ArrayBufferView} bytes
 * @param {{wasm?: BufferSource | WebAssembly.Module, imports?: WebAssembly.Imports}} [options]
 */
export async function open(bytes, { wasm, imports } = {}) {
  const module =
    wasm instanceof WebAssembly.Module
      ? wasm
      : await WebAssembly.compile(wasm ?? (await readOwnWasm()));
  return new Game(await WebAssembly.instantiate(module, imports), bytes);
}

/**
 * Each tick's input in a parsed .replay.json file. A game can't take on a replay's `seed` or `start`.
 * @param {Replay} replay
 * @returns {Generator<Input, void>}
 */
export function* replayInputs(replay) {
  for (const { ticks, ...first } of replay.inputs) {
    const { move, sprint, crouch, unseen } = first;
    for (let tick = 0; tick < ticks; tick++) yield tick ? { move, sprint, crouch, unseen } : first;
  }
}
