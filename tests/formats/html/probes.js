// Runs in each page before its own scripts. The address's query has the screen's options.
(() => {
  const has = (/** @type {string} */ option) => location.search.split(",").includes(option);

  // Frames come only when a step asks for them, so a test is the same on a busy machine.
  let now = 0;
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  /** @type {Promise<void> | undefined} */
  let soundIsOn;
  const requestRealFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  performance.now = () => now;
  /** @param {number[]} frames How many ticks each lasts */
  async function showFrames(frames) {
    await soundIsOn;
    // What fingers do reaches a page with the browser's own frames.
    if (has("touch")) await new Promise(requestRealFrame);
    for (const ticks of frames) {
      now += (1000 * ticks) / 60;
      for (const callback of waiting.splice(0)) callback(now);
    }
  }

  const pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
  Object.assign(navigator, { getGamepads: () => [null, pad] });
  const probes = Object.assign(window, { showFrames, pad, sounds: 0 });

  const { resume } = AudioContext.prototype;
  AudioContext.prototype.resume = function () {
    return (soundIsOn = resume.call(this));
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    probes.sounds += Number(this.buffer?.getChannelData(0).some((sample) => sample > 0.1));
    start.call(this);
  };
  if (!has("heard")) Object.assign(window, { AudioContext: undefined });

  // WebGL in software is most of a page's cost. In its place, every call succeeds and does nothing.
  /** @this {HTMLCanvasElement} */
  function getIdleContext() {
    const own = { canvas: this, drawingBufferWidth: 1, drawingBufferHeight: 1, getExtension() {} };
    const succeed = () => WebGL2RenderingContext.FRAMEBUFFER_COMPLETE;
    return new Proxy(own, { get: (_own, name) => Reflect.get(own, name) ?? succeed });
  }
  if (!has("drawn"))
    Object.assign(HTMLCanvasElement.prototype, { getContext: has("no-webgl") ? () => null : getIdleContext });

  // A recording that is full after a second, and not after two hours.
  if (has("short-tape")) {
    const { instantiate } = WebAssembly;
    Object.assign(WebAssembly, {
      instantiate: async (/** @type {WebAssembly.Module} */ module, /** @type {WebAssembly.Imports} */ imports) => {
        const { exports } = await instantiate(module, imports);
        const record = /** @type {Function} */ (exports.prowl_game_record);
        return { exports: { ...exports, prowl_game_record: (/** @type {number} */ game) => record(game, 60) } };
      },
    });
  }
})();
