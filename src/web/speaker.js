// Sound. A browser allows it only after the player has pressed something.
import { recall, remember } from "./storage.js";

export class Speaker {
  isMuted = recall("muted") === true;
  /** @type {AudioContext | undefined} */
  #context;

  wake() {
    if (!window.AudioContext) return;
    this.#context ??= new AudioContext();
    this.#context.resume().catch(() => {});
  }

  toggle() {
    this.isMuted = !this.isMuted;
    remember("muted", this.isMuted);
  }

  /** @param {Float32Array} samples @param {number} rate */
  play(samples, rate) {
    if (this.isMuted || this.#context?.state !== "running") return;
    const buffer = this.#context.createBuffer(1, samples.length, rate);
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    source.start();
  }
}
