/**
 * Opens a .prowlrun file, or throws a ProwlError. `wasm` is by default the prowl.wasm beside this
 * file, and `imports` is for a module that has more than libprowl.
 * @param {ArrayBuffer | ArrayBufferView} bytes
 * @param {{wasm?: BufferSource | WebAssembly.Module, imports?: WebAssembly.Imports}} [options]
 */
export function open(bytes: ArrayBuffer | ArrayBufferView, { wasm, imports }?: {
    wasm?: BufferSource | WebAssembly.Module;
    imports?: WebAssembly.Imports;
}): Promise<Game>;
/**
 * Each tick's input in a parsed .replay.json file. A game can't take on a replay's `seed` or `start`.
 * @param {Replay} replay
 * @returns {Generator<Input, void>}
 */
export function replayInputs(replay: Replay): Generator<Input, void>;
export const TICKS_PER_SECOND: 60;
export const MAX_RECORDED_TICKS: 432000;
/** Stands for no id, and no entity. It is also the id of the level itself. */
export const NONE: -1;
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
    constructor(code: ErrorCode, reason: string);
    /** @readonly */
    readonly code: ErrorCode;
}
/** A level in play, which `open` gives. It has its own memory, so it needs no closing. */
export class Game {
    /** @param {WebAssembly.Instance} instance @param {ArrayBuffer | ArrayBufferView} bytes */
    constructor(instance: WebAssembly.Instance, bytes: ArrayBuffer | ArrayBufferView);
    /** The module's own, for one that has more than libprowl. @readonly @type {Record<string, any>} */
    readonly exports: Record<string, any>;
    /** The `ProwlGame *` that those take. @readonly @type {number} */
    readonly handle: number;
    /** @readonly @type {Info} */
    readonly info: Info;
    /** The library's version. */
    get version(): string;
    /** Plays one tick. With no input, the player stands still. @param {Input} [input] */
    step(input?: Input): void;
    /** Goes back to tick 0. A recording starts again too. */
    restart(): void;
    /** Of the present state, as `prowl-cli simulate` prints it. */
    get hash(): string;
    /** @returns {Status} */
    get status(): Status;
    /** Those of the last tick, in order. @returns {GameEvent[]} */
    get events(): GameEvent[];
    /**
     * The player is there after the next tick. Each command gives false if it was not taken.
     * @param {readonly number[]} place
     */
    placePlayer(place: readonly number[]): boolean;
    /** Guards who hear it go to look. @param {readonly number[]} place */
    makeNoise(place: readonly number[], loudness?: number): boolean;
    /** Sets off an entity's trigger, counting from 0. @param {number} id NONE for the level's */
    fireTrigger(id: number, index?: number): boolean;
    /** `blend` runs from 0, the last tick's start, to 1, its end. @returns {Actor[]} */
    actors(blend?: number): Actor[];
    /**
     * Where an actor would sense the player: x and y of three corners for each triangle.
     * @param {number} actor Its index in `actors()`
     */
    cone(actor: number, blend?: number): Float64Array<ArrayBufferLike>;
    /** @returns {Door[]} */
    get doors(): Door[];
    /** @returns {Light[]} */
    get lights(): Light[];
    /** What a light shines on now, laid out as a cone is. @param {number} light Its index */
    lightPool(light: number): Float64Array<ArrayBufferLike>;
    /** @returns {Pickup[]} */
    get pickups(): Pickup[];
    /** What each `entity` is an index of. The first is the level itself. @returns {readonly Entity[]} */
    get entities(): readonly Entity[];
    /** @param {number} id @returns {Entity | undefined} */
    findId(id: number): Entity | undefined;
    /** @param {string} name @returns {Entity | undefined} The first that has it */
    findName(name: string): Entity | undefined;
    /** The state, the commands that wait, and the recording so far. */
    save(): Uint8Array<ArrayBufferLike>;
    /**
     * Takes a save of the same file by the same version, and throws a ProwlError for any other.
     * @param {ArrayBuffer | ArrayBufferView} bytes
     */
    restore(bytes: ArrayBuffer | ArrayBufferView): void;
    /** Starts recording, in about 100 bytes for each tick. False after tick 0. */
    record(maxTicks?: number): boolean;
    /** The text of a .replay.json file for the editor, or "" if there is no recording. */
    replay(): string;
    #private;
}
export type Vec2 = [x: number, y: number];
/**
 * One tick's input, with the members of a replay's. Only `move`, `sprint`, `crouch` and `unseen`
 * are meant to be held.
 */
export type Input = {
    /**
     * East and north, each from -1 to 1
     */
    move?: readonly number[] | undefined;
    sprint?: boolean | undefined;
    crouch?: boolean | undefined;
    /**
     * A cheat: nobody senses, hears or catches the player
     */
    unseen?: boolean | undefined;
    /**
     * Works a switch or a door
     */
    use?: boolean | undefined;
    /**
     * Where a decoy is thrown
     */
    throw?: readonly number[] | undefined;
    /**
     * In a crossing, the id of the actor that is clicked
     */
    pick?: number | undefined;
    /**
     * In a disk shoot, the place that is clicked
     */
    shoot?: readonly number[] | undefined;
    /**
     * Where the player is put
     */
    place?: readonly number[] | undefined;
    /**
     * Where a noise is made
     */
    noise?: readonly number[] | undefined;
    /**
     * Of that noise; 1 carries as a decoy does
     */
    loudness?: number | undefined;
    /**
     * Which trigger is set off, counting from 1
     */
    trigger?: number | undefined;
    /**
     * The id of the entity that has it; unset, the level
     */
    trigger_owner?: number | undefined;
};
export type Replay = {
    inputs: readonly (Input & {
        ticks: number;
    })[];
};
export type Info = {
    mode: "patrol" | "crossing" | "disks";
    name: string;
    briefing: string;
    /**
     * As in a replay of the level
     */
    levelHash: string;
    seed: number;
    boundsMin: Vec2;
    boundsMax: Vec2;
    formatVersion: number;
    rulesVersion: number;
};
export type Status = {
    /**
     * Why it ended, or ""
     */
    reason: string;
    outcome: "running" | "won" | "lost";
    /**
     * The entity that ended it
     */
    cause: number;
    tick: number;
    score: number;
    recordedTicks: number;
    treasuresLeft: number;
    throwsLeft: number;
    sightings: number;
    alarms: number;
    alarmTicksLeft: number;
    /**
     * The entity that `use` would work
     */
    usable: number;
    isLit: boolean;
    crossings: number;
    ticksLeft: number;
    round: number;
};
export type GameEvent = {
    /**
     * Such as "player-spotted"
     */
    name: string;
    /**
     * Of "message-shown" and "event-published"
     */
    text: string;
    tick: number;
    id: number;
    entity: number;
    position: Vec2;
};
export type Actor = {
    kind: "player" | "guard" | "camera" | "boat" | "priest" | "devil" | "disk";
    /**
     * A disk that is "pooled" is not in play
     */
    state: string;
    id: number;
    entity: number;
    position: Vec2;
    /**
     * A unit vector
     */
    facing: Vec2;
    /**
     * Above the ground
     */
    height: number;
    radius: number;
    /**
     * From 0 to 1
     */
    suspicion: number;
    /**
     * 0xRRGGBB
     */
    colour: number;
};
export type Door = {
    id: number;
    entity: number;
    from: Vec2;
    to: Vec2;
    thickness: number;
    isOpen: boolean;
    isLocked: boolean;
};
export type Light = {
    id: number;
    entity: number;
    position: Vec2;
    radius: number;
    isOn: boolean;
};
export type Pickup = {
    kind: "treasure" | "key";
    id: number;
    entity: number;
    position: Vec2;
    radius: number;
    isOptional: boolean;
    isCollected: boolean;
};
export type Entity = {
    /**
     * Such as "wall"
     */
    kind: string;
    name: string;
    type: string;
    /**
     * Unique, and outlasts edits of the level
     */
    key: string;
    id: number;
    shape: "none" | "point" | "line" | "polygon";
    points: Vec2[];
    /**
     * 0xRRGGBB
     */
    colour: number;
    position: Vec2;
    heading: number;
    radius: number;
    thickness: number;
    height: number;
    isSolid: boolean;
    /**
     * The designer's own data
     */
    properties: Record<string, unknown>;
    /**
     * What else the level format says of it
     */
    members: Record<string, unknown>;
};
export type ErrorCode = "format" | "truncated" | "damaged" | "newer" | "mismatch";
