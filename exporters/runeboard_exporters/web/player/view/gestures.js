// Dragging, pinching, the wheel and taps on the board.

/** @import { Point } from "./aim.js" */
/** @import { Camera } from "./camera.js" */
/** @typedef {{move: (pixel: Point) => void, end: () => void}} Drag Of something on the board, not of the board. */

/** A finger that moves fewer pixels than this is tapping. */
const WOBBLE = 10;

/** @param {Map<number, {x: number, y: number}>} pointers */
function grip(pointers) {
  const [first, second = first] = pointers.values();
  const spread = Math.hypot(first.x - second.x, first.y - second.y);
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, spread };
}

/** @param {Event} event */
function isOnBeacon({ target }) {
  return target instanceof Element && target.closest(".beacon") !== null;
}

/**
 * @param {Camera} camera @param {(event: MouseEvent) => void} tap
 * @param {(pixel: Point) => Drag | null} grab What a press takes hold of, if anything.
 */
export function listenToGestures(camera, tap, grab = () => null) {
  const stage = camera.stage;
  /** @type {Map<number, {x: number, y: number}>} */
  const pointers = new Map();
  let hasMoved = false;
  let wheelTimer = 0;
  /** @type {Drag | null} */
  let drag = null;
  const letGo = () => {
    drag?.end();
    drag = null;
  };

  stage.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    hasMoved = pointers.size > 1;
    letGo();
    if (!hasMoved && !isOnBeacon(event)) drag = grab(event);
  });
  window.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last || (!hasMoved && Math.hypot(event.clientX - last.x, event.clientY - last.y) < WOBBLE)) return;
    hasMoved = true;
    const before = grip(pointers);
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    if (drag) {
      // A quick finger turns corners between two frames.
      for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) drag.move(each);
      return;
    }
    const after = grip(pointers);
    camera.panBy(after.x - before.x, after.y - before.y);
    if (before.spread && after.spread) camera.zoomAbout(after.spread / before.spread, camera.pointAt(after));
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    window.addEventListener(type, (event) => {
      if (pointers.delete(event.pointerId) && hasMoved && pointers.size === 0) camera.sharpen();
      if (pointers.size === 0) letGo();
    });
  }
  // Chromium would take a quick stroke for a fling, and the next tap anywhere for the one that stops it.
  stage.addEventListener("touchmove", (event) => hasMoved && event.cancelable && event.preventDefault());
  stage.addEventListener("click", (event) => {
    if (isOnBeacon(event)) return;
    // A screen reader's click has no pointer, and so no drag, behind it.
    if (!hasMoved || event.detail === 0) tap(event);
  });
  stage.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      // A touchpad's pinch arrives as small turns of the wheel with Control held.
      camera.zoomAbout(Math.exp(-pixels / (event.ctrlKey ? 120 : 450)), camera.pointAt(event));
      clearTimeout(wheelTimer);
      wheelTimer = setTimeout(() => camera.sharpen(), 150);
    },
    { passive: false },
  );
}
