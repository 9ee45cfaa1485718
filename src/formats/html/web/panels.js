// Everything round the canvas: the counters, the card and the message. Text is only ever text.
/* exported Panels */

const MESSAGE_MILLISECONDS = 5000;

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Leaves the same text alone, so that it can be selected and isn't read out again.
 * @param {HTMLElement} target
 * @param {string} text
 */
function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** @param {number} ticks */
function formatClock(ticks) {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const parts = [Math.floor(seconds / 60), seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/**
 * @param {string} label
 * @returns {HTMLElement} where its value goes
 */
function addCounter(label) {
  const [term, value] = [document.createElement("dt"), document.createElement("dd")];
  term.textContent = label;
  element("counters").append(term, value);
  return value;
}

class Panels {
  messageTimer = 0;

  /** @param {PageData} data */
  constructor(data) {
    document.documentElement.lang = data.language;
    document.title = data.title;
    for (const target of document.querySelectorAll("[data-word]"))
      target.textContent = data.words[target.getAttribute("data-word") ?? ""];
    element("stage").ariaLabel = data.words.stage;
    setText(element("title"), data.title);
    setText(element("controls"), data.controls);
    setText(element("seed"), String(data.seed));
    this.values = [...data.counters, data.words.time].map(addCounter);
    this.gauges = [data.words.throws, data.words.alarm].map(addCounter);
  }

  /**
   * @param {Standing} standing
   * @param {bigint} hash
   */
  show({ tick, clock, counters, throws, alarm }, hash) {
    const texts = counters.map(([value, end]) => (end > 0 ? `${value} / ${end}` : `${value}`));
    texts[this.values.length - 1] = formatClock(clock);
    this.values.forEach((value, i) => setText(value, texts[i]));
    [throws, Math.ceil(alarm / TICKS_PER_SECOND)].forEach((number, i) => {
      const gauge = this.gauges[i];
      for (const part of [gauge, gauge.previousElementSibling])
        part?.toggleAttribute("hidden", Number.isNaN(number));
      setText(gauge, `${number}`);
    });
    setText(element("tick"), String(tick));
    setText(element("hash"), hash.toString(16).padStart(16, "0"));
  }

  /** @param {{heading: string, story: string, advice?: string, go: string, saves?: boolean}} card */
  showCard({ heading, story, advice = "", go, saves = false }) {
    for (const [id, text] of Object.entries({ heading, story, advice, go }))
      setText(element(id), text);
    element("keep").hidden = !saves;
    element("card").hidden = false;
    element("pause").toggleAttribute("disabled", true);
    // A player who is still pressing Space mustn't restart the game unawares.
    element(saves ? "stage" : "go").focus();
  }

  hideCard() {
    element("card").hidden = true;
    element("pause").toggleAttribute("disabled", false);
    element("stage").focus();
  }

  /** @param {string} text */
  tell(text) {
    setText(element("message"), text);
    clearTimeout(this.messageTimer);
    this.messageTimer = window.setTimeout(
      () => setText(element("message"), ""),
      MESSAGE_MILLISECONDS,
    );
  }
}
