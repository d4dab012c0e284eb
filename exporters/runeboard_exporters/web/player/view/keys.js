// The keyboard. Enter and Space press whatever has the focus, as anywhere.

import { byId } from "./dom.js";
/** @import { Camera } from "./camera.js" */

const PAN_PIXELS = 80;
const ARROWS = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);
const BUTTONS = new Map([
  ["u", "undo"],
  ["+", "zoom-in"],
  ["=", "zoom-in"],
  ["-", "zoom-out"],
  ["0", "zoom-fit"],
  ["r", "rules"],
  ["?", "rules"],
]);

/** @param {number} change */
function focusAnotherChoice(change) {
  const targets = document.querySelectorAll(".target");
  const choices = [...(targets.length ? targets : document.querySelectorAll("#actions button:enabled"))];
  const at = choices.findIndex((choice) => choice === document.activeElement);
  const next = choices[at < 0 ? 0 : (at + change + choices.length) % choices.length];
  if (next instanceof HTMLElement || next instanceof SVGElement) next.focus({ preventScroll: true });
}

/** @param {Camera} camera */
export function listenToKeys(camera) {
  document.addEventListener("pointerdown", () => (document.body.dataset.input = "pointer"));
  document.addEventListener("keydown", (event) => {
    document.body.dataset.input = "keys";
    if (document.querySelector("dialog[open]") || event.altKey) return;
    // Under a layout with other letters, a key stands for the Latin one in its place.
    const isForeign = event.key.charCodeAt(0) > 0xff && event.code.startsWith("Key");
    const key = (isForeign ? event.code.slice(-1) : event.key).toLowerCase();
    const [arrow, id] = [ARROWS.get(event.key), BUTTONS.get(key)];
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" || event.shiftKey) return;
      byId("undo", HTMLButtonElement).click();
    } else if (arrow && event.shiftKey) camera.panBy(-arrow[0] * PAN_PIXELS, -arrow[1] * PAN_PIXELS);
    else if (arrow) focusAnotherChoice(arrow[0] + arrow[1]);
    else if ((key === "enter" || key === " ") && event.target === document.body) focusAnotherChoice(0);
    else if (id) byId(id, HTMLButtonElement).click();
    else if (/^[1-7]$/.test(key)) {
      const tile = document.querySelectorAll("#actions .hand")[Number(key) - 1];
      if (tile instanceof HTMLElement) tile.click();
    } else return;
    event.preventDefault();
  });
}
