// What src/formats/html/page.c puts in the page.

/**
 * Its bytes are compressed, and then in Base64.
 * @typedef {object} Mission
 * @property {string} key What its progress is saved under
 * @property {string} title
 * @property {number} levelSeed That of a replay which names none
 * @property {string} levelHash
 * @property {string} runtime The .prowlrun file
 * @property {string[]} scenery Each layer's vertices
 * @property {number[][]} looks
 */

/**
 * @typedef {object} PageData
 * @property {string} title
 * @property {string} language
 * @property {boolean} isCampaign
 * @property {Mission[]} missions
 * @property {string} wasm
 * @property {Record<string, string>} files The shaders and the icons
 * @property {Record<string, string>} words The translations
 */

/** @type {PageData} */
export const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** @param {string} base64 */
export function fromBase64(base64) {
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}

/** @param {string} packed */
export async function unpack(packed) {
  const stream = new Blob([fromBase64(packed)]).stream();
  return new Response(stream.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}
