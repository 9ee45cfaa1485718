// Gamepads, in the standard layout. All of them count as one.

/** @type {Record<number, import("./controls.js").Role | "start" | undefined>} */
const BUTTON_ROLES = {
  0: "sprint", 5: "sprint", 7: "sprint", 1: "crouch", 4: "crouch", 6: "crouch", 2: "use", 3: "throw",
  9: "start", 12: "up", 13: "down", 14: "left", 15: "right",
};

function listGamepads() {
  try {
    return navigator.getGamepads().flatMap((pad) => pad ?? []);
  } catch {
    return []; // a frame may not be allowed them
  }
}

export class Gamepads {
  /** @type {Set<string>} */
  #down = new Set();
  #lean = 0;

  /**
   * Passes what is held on to the controls, and gives what has just been pressed. `step` is 1 or -1
   * if that would move through a menu.
   * @param {import("./controls.js").Controls} controls
   */
  poll(controls) {
    const pads = listGamepads();
    /** @type {Set<string>} */
    const pressed = new Set();
    for (const [index, role] of Object.entries(BUTTON_ROLES)) {
      const source = `button ${index}`;
      if (!pads.some((pad) => pad.buttons[+index]?.pressed)) {
        this.#down.delete(source);
        controls.release(source);
      } else if (role && !this.#down.has(source)) {
        this.#down.add(source);
        pressed.add(role);
        if (role !== "start") controls.press(source, role);
      }
    }
    const [x, y] = [0, 1].map((axis) => pads.reduce((sum, pad) => sum + (pad.axes[axis] ?? 0), 0));
    controls.tilt("gamepad", x, -y);

    const lean = Math.hypot(x, y) > 0.6 ? Math.sign(x + y) : 0;
    const onward = pressed.has("down") || pressed.has("right");
    const back = pressed.has("up") || pressed.has("left");
    const step = +onward - +back || (lean === this.#lean ? 0 : lean);
    this.#lean = lean;
    return { pressed, step };
  }
}
