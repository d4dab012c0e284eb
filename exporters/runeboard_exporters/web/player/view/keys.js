// The keyboard. Enter and Space press whatever has the focus, as anywhere.

import { byId } from "./dom.js";
import { focusToward, focusedControl, goOn, press } from "./focus.js";
/** @import { Camera } from "./camera.js" */

const PAN_PIXELS = 80;
export const ARROWS = new Map([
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
  ["p", "remark"],
  ["h", "advise"],
  ["n", "again"],
  ["l", "levels"],
]);

/**
 * @param {Camera} camera @param {(direction: number[], event: KeyboardEvent) => void} steer For an arrow key.
 * @param {() => void} enter For Enter with no control in focus.
 */
export function listenToKeys(camera, steer = focusToward, enter = goOn) {
  document.addEventListener("pointerdown", () => (document.body.dataset.input = "pointer"));
  // Earlier than any control, which may ask what is in use.
  document.addEventListener("keydown", () => (document.body.dataset.input = "keys"), true);
  document.addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]") || event.altKey || event.defaultPrevented) return;
    // Under a layout with other letters, a key stands for the Latin one in its place.
    const isForeign = event.key.charCodeAt(0) > 0xff && event.code.startsWith("Key");
    const key = (isForeign ? event.code.slice(-1) : event.key).toLowerCase();
    const [arrow, id, control] = [ARROWS.get(event.key), BUTTONS.get(key), focusedControl()];
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" || event.shiftKey) return;
      byId("undo", HTMLButtonElement).click();
    } else if (arrow && event.shiftKey) {
      camera.panBy(-arrow[0] * PAN_PIXELS, -arrow[1] * PAN_PIXELS);
      camera.sharpen();
    } else if (arrow) steer(arrow, event);
    else if ((key === "enter" || key === " ") && !(control instanceof HTMLButtonElement)) {
      if (control) press(control);
      else enter();
    } else if (id) document.getElementById(id)?.click();
    else if (/^([1-9]|escape)$/.test(key)) {
      const keyed = document.querySelector(`#prompt:not([hidden]) [data-key="${key}"]`);
      if (keyed) press(keyed);
    } else return;
    event.preventDefault();
  });
}
