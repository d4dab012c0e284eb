// How long a game took. Time is kept by action, so that an undo can drop exactly what it takes back.

import { guide } from "./guide.js";
/** @import { Match } from "./match.js" */

/** @typedef {{action: number, seconds: number}} Timing */

/** @param {number} action @param {number} milliseconds @returns {Timing} */
function timing(action, milliseconds) {
  return { action, seconds: Math.min(Math.round(milliseconds / 10) / 100, guide.limits.seconds) };
}

export class Times {
  /**
   * Milliseconds by action: for which a person was asked for it, and for which it was shown.
   * @param {number[]} asking @param {number[]} showing
   */
  constructor(asking = [], showing = []) {
    this.asking = asking;
    this.showing = showing;
  }

  /** Null if there are none, or if they are damaged. @param {any} saved */
  static restored(saved) {
    const isSound = (/** @type {any} */ list) => Array.isArray(list) && list.every((each) => each >= 0);
    return isSound(saved?.asking) && isSound(saved?.showing) ? new Times(saved.asking, saved.showing) : null;
  }

  /** @param {"asking" | "showing"} activity @param {number} taken Actions so far. @param {number} milliseconds */
  add(activity, taken, milliseconds) {
    const [list, action] = activity === "asking" ? [this.asking, taken] : [this.showing, taken - 1];
    while (list.length <= action) list.push(0);
    list[action] += Math.round(milliseconds);
  }

  /** @param {number} action */
  dropFrom(action) {
    this.asking.splice(action);
    this.showing.splice(action);
  }

  /** For each time that a person was asked, and has acted. @param {Match} match */
  waits(match) {
    return match.prompts.map((action) => timing(action, this.asking[action] ?? 0));
  }

  /** For each turn that had an action. What is dealt before the first turn belongs to none. @param {Match} match */
  turns({ turnOfAction }) {
    /** @type {[action: number, milliseconds: number][]} */
    const turns = [];
    turnOfAction.forEach((turn, action) => {
      if (turn === 0) return;
      if (turn !== turnOfAction[action - 1]) turns.push([action, 0]);
      turns[turns.length - 1][1] += (this.asking[action] ?? 0) + (this.showing[action] ?? 0);
    });
    return turns.map(([action, milliseconds]) => timing(action, milliseconds));
  }
}
