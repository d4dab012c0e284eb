// A double tap, or a key that is held or hammered, is one action.
//
// The second tap would land on whatever the first has put there. So it is dropped before any control hears of it, but
// only in the same place, or on the same key: whoever aims at something else has seen it, and never has to wait.

import { placeOfTap } from "./finger.js";

/** After a press that counted. */
const DOUBLE_MILLISECONDS = 450;
/** After any press, so that hammering never gets through. */
const HAMMER_MILLISECONDS = 250;
/** Pixels that a finger strays between two taps. */
const STRAY = 14;
const FIELDS = "input, select, textarea, label";

class Rhythm {
  constructor() {
    this.counted = -Infinity;
    this.latest = -Infinity;
  }

  /** The event's own time is right even if the page was busy. @param {Event} event */
  isSoon({ timeStamp }) {
    return timeStamp - this.counted < DOUBLE_MILLISECONDS || timeStamp - this.latest < HAMMER_MILLISECONDS;
  }

  /** Note a press, and say whether it counts. @param {Event} event @param {boolean} isAlike */
  counts(event, isAlike) {
    const isEcho = isAlike && this.isSoon(event);
    this.latest = event.timeStamp;
    if (!isEcho) this.counted = event.timeStamp;
    return !isEcho;
  }
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {Event} event @param {string} selector */
function within({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

function ignoreSecondTaps() {
  const rhythm = new Rhythm();
  /** Around the last tap that counted, and the control under it. @type {DOMRect[]} */
  let places = [];
  const isAlike = (/** @type {MouseEvent} */ event) => {
    const { x, y } = placeOfTap(event);
    return places.some(({ left, top, right, bottom }) => left <= x && x <= right && top <= y && y <= bottom);
  };
  // A field or a list that has come under the finger would open before the click.
  const spareField = (/** @type {MouseEvent} */ event) => {
    if (within(event, FIELDS) && isAlike(event) && rhythm.isSoon(event)) drop(event);
  };
  const hear = (/** @type {MouseEvent} */ event) => {
    // A key or a screen reader clicks with no pointer.
    if (event.detail === 0) return;
    if (within(event, FIELDS)) return spareField(event);
    if (!rhythm.counts(event, isAlike(event))) return drop(event);
    const control = within(event, "button") ?? within(event, ".target")?.querySelector(".ring");
    const { x, y } = placeOfTap(event);
    const around = new DOMRect(x - STRAY, y - STRAY, 2 * STRAY, 2 * STRAY);
    places = within(event, "[data-repeats]") ? [] : [around, control?.getBoundingClientRect() ?? around];
  };
  window.addEventListener("mousedown", spareField, true);
  window.addEventListener("click", hear, true);
}

/** Typing, zooming, moving the focus and the browser's own shortcuts may repeat. @param {KeyboardEvent} event */
function acts(event) {
  if (event.key === "Escape") return true;
  if (within(event, event.key === "Enter" ? "textarea" : FIELDS)) return false;
  if (event.ctrlKey || event.metaKey) return event.key === "z" || event.code === "KeyZ";
  return /^(Enter|[ 1-9\p{L}])$/u.test(event.key);
}

function ignoreRepeatedKeys() {
  const rhythm = new Rhythm();
  let lastKey = "";
  /** @type {KeyboardEvent | null} */
  let space = null;
  const hear = (/** @type {KeyboardEvent} */ event) => {
    const isAlike = event.key === lastKey;
    lastKey = event.key;
    if (event.key === " " && !event.repeat) space = event;
    if (acts(event) && (!rhythm.counts(event, isAlike) || event.repeat)) drop(event);
  };
  window.addEventListener("keydown", hear, true);
  // Space presses a button when it is let go, and in Firefox even one that it did not go down on.
  window.addEventListener("keyup", (event) => event.key === " " && space?.defaultPrevented && drop(event), true);
}

export function ignoreEchoes() {
  ignoreSecondTaps();
  ignoreRepeatedKeys();
}
