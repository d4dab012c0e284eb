// Keeps the game across a reload.

import { guide } from "./guide.js";
import { Match } from "./match.js";
/** @import { Course } from "./rules/course.js" */

/** @typedef {{match: Match, comment: string, speed: string}} Saved */

/** Returns whether the browser let us keep it. @param {string} key @param {Saved} saved */
export function save(key, { match, comment, speed }) {
  const text = JSON.stringify({ seats: match.seats, seed: match.seed, actions: match.actions, comment, speed });
  try {
    localStorage.setItem(key, text);
    if (history.state) history.replaceState(null, "");
    return true;
  } catch {
    // Where storage is forbidden or full, the tab's history still outlives a reload.
    try {
      history.replaceState({ [key]: text }, "");
      return true;
    } catch {
      return false;
    }
  }
}

/** @param {any} seat */
function isSeat(seat) {
  const isNamed = typeof seat.name === "string" && guide.pieces.some(({ id }) => id === seat.piece);
  return isNamed && ["human", "casual", "expert"].includes(seat.controller) && Array.isArray(seat.stones);
}

/** Null if nothing was kept, or if it is damaged. @param {string} key @param {Course} course @returns {Saved | null} */
export function restore(key, course) {
  try {
    const { seats, seed, actions, comment, speed } = JSON.parse(history.state?.[key] ?? localStorage.getItem(key));
    const fits = seats.length >= 1 && seats.length <= guide.most_players && seats.every(isSeat);
    if (!fits || !Number.isSafeInteger(seed) || seed < 0) return null;
    return { match: new Match(course, seats, seed, actions), comment: String(comment), speed: String(speed) };
  } catch {
    return null;
  }
}
