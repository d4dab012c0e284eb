// Pictures of dice.

import { icon, svg } from "./dom.js";

/** The cells of a 3 by 3 grid that have a pip, for each face. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} number */
function face(number) {
  const pip = (/** @type {number} */ cell) =>
    svg("circle", { cx: ((cell % 3) - 1) * 4.7, cy: (Math.floor(cell / 3) - 1) * 4.7, r: 1.8 });
  const marks = (number ? PIPS[number]?.map(pip) : null) ?? [svg("text", { y: 3.2 }, String(number))];
  return svg("g", { class: "die" }, svg("rect", { x: -9, y: -9, width: 18, height: 18, rx: 4 }), ...marks);
}

/** @param {number} number */
export function oneDie(number) {
  return icon(face(number));
}

/** In rows, as large as fits. @param {number[]} faces */
export function severalDice(faces) {
  if (faces.length === 2) return pair(faces[0], faces[1]);
  const across = Math.ceil(Math.sqrt(faces.length));
  const [side, down] = [22 / across, Math.ceil(faces.length / across)];
  const dice = faces.map((number, index) => {
    const [x, y] = [(index % across) - (across - 1) / 2, Math.floor(index / across) - (down - 1) / 2];
    return svg("g", { transform: `translate(${x * side} ${y * side}) scale(${side / 20})` }, face(number));
  });
  return icon(...dice);
}

/** Near the Kraken the rules know only the total, so the faces are any two that make it. @param {number} total */
export function twoDice(total) {
  const first = Math.min(6, total - 1, Math.floor(total / 2) + 1);
  return pair(first, total - first);
}

/** @param {number} first @param {number} second */
function pair(first, second) {
  return icon(
    svg("g", { transform: "translate(-4.4 -4.2) rotate(-10) scale(.6)" }, face(first)),
    svg("g", { transform: "translate(4.4 4.4) rotate(12) scale(.6)" }, face(second)),
  );
}
