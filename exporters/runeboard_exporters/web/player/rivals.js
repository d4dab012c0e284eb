// The way that a rival walks, and how far it has to go. As in the engine's play/standings.py.

import { guide, words } from "./guide.js";
/** @import { Position } from "./sitting.js" */

/**
 * The shortest way that is open to a rival, from its space to the first that is wanted. Empty if there is none.
 * Of equal ways it is the one that the rules take, since the steps are in their order.
 * @param {number} rival @param {string} from @param {string[]} wanted
 */
export function rivalsWay(rival, from, wanted) {
  const [{ ahead }, goals] = [guide.rivals[rival], new Set(wanted)];
  const before = new Map([[guide.spaces.indexOf(from), -1]]);
  for (const space of before.keys()) {
    if (goals.has(guide.spaces[space])) {
      const way = [];
      for (let at = space; at >= 0; at = before.get(at) ?? -1) way.push(guide.spaces[at]);
      return way.reverse();
    }
    for (const next of ahead[space]) if (!before.has(next)) before.set(next, space);
  }
  return [];
}

/**
 * In words, and for one that heads for an end, in the steps behind it and those of its whole way.
 * @param {number} rival @param {Position} position @returns {{text: string, steps?: number[]}}
 */
export function progressOf(rival, { rivals, pawns }) {
  const { seeks, start } = guide.rivals[rival];
  const seeksPawn = seeks === "pawn" && !guide.ends.includes(rivals[rival]);
  const wanted = seeksPawn ? pawns.flat().filter((space) => !guide.refuges.includes(space)) : guide.ends;
  const count = rivalsWay(rival, rivals[rival], wanted).length - 1;
  if (count < 0) return { text: words("table.rival-waits") };
  if (seeksPawn) return { text: words(count ? "table.rival-behind" : "table.rival-reached", { count }) };
  const whole = rivalsWay(rival, start, wanted).length - 1;
  return { text: words(count ? "table.rival-to-go" : "table.rival-arrived", { count }), steps: [whole - count, whole] };
}
