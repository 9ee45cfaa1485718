// What the browser keeps between visits. In a frame it may refuse, and then that lasts for one.

/** @param {string} key @returns {any} */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`prowl:${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value @returns {boolean} False if it is not kept */
export function remember(key, value) {
  try {
    localStorage.setItem(`prowl:${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
