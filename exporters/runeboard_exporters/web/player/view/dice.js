// Pictures of dice.

import { icon, svg } from "./dom.js";

/** The cells of a 3 by 3 grid that have a pip, for each face. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} number */
function face(number) {
  const pip = (/** @type {number} */ cell) =>
    svg("circle", { cx: ((cell % 3) - 1) * 4.7, cy: (Math.floor(cell / 3) - 1) * 4.7, r: 1.8 });
  const marks = PIPS[number]?.map(pip) ?? [svg("text", { y: 3.2 }, String(number))];
  return svg("g", { class: "die" }, svg("rect", { x: -9, y: -9, width: 18, height: 18, rx: 4 }), ...marks);
}

/** @param {number} number */
export function oneDie(number) {
  return icon(face(number));
}

/** The rules know only the total, so the faces are any two that make it. @param {number} total */
export function twoDice(total) {
  const first = Math.min(6, total - 1, Math.floor(total / 2) + 1);
  return icon(
    svg("g", { transform: "translate(-4.4 -4.2) rotate(-10) scale(.6)" }, face(first)),
    svg("g", { transform: "translate(4.4 4.4) rotate(12) scale(.6)" }, face(total - first)),
  );
}
