// One game as the designer will get it: the match, how long it took, what was undone, and what the testers said.

import { guide } from "./guide.js";
import { Match } from "./match.js";
import { Times } from "./times.js";
/** @import { Course } from "./rules/course.js" */

/**
 * Each `action` counts the actions that had been taken, as in the engine's formats/experience.py.
 * @typedef {{action: number, space?: string}} Undo
 * @typedef {{action: number, space: string, text: string}} Remark
 * @typedef {{fun?: number, length?: string, confusing?: string}} Feedback
 */

/** @param {any} seat */
function isSeat(seat) {
  const isNamed = typeof seat.name === "string" && guide.pieces.some(({ id }) => id === seat.piece);
  return isNamed && ["human", "casual", "expert"].includes(seat.controller) && Array.isArray(seat.stones);
}

export class Playtest {
  /** @param {Match} match @param {number} number Counts the games on this board in this browser. */
  constructor(match, number) {
    this.match = match;
    this.number = number;
    /** Null for a game that began without a clock, since some of its times would mislead. @type {Times | null} */
    this.times = new Times();
    /** @type {Undo[]} */
    this.undos = [];
    /** @type {Remark[]} */
    this.remarks = [];
    /** @type {Feedback} */
    this.feedback = {};
    this.comment = "";
    /** How many actions it had when it was last sent. @type {number | null} */
    this.sentAt = null;
  }

  /** Null if it is damaged. A game that an earlier release saved has no more than its comment beside the match.
   * @param {Course} course @param {any} saved @param {any} times */
  static restored(course, saved, times) {
    try {
      const { seats, seed, actions, number = 1, undos = [], remarks = [], feedback, comment, sentAt = null } = saved;
      const fits = seats.length >= 1 && seats.length <= guide.most_players && seats.every(isSeat);
      if (!fits || !Number.isSafeInteger(seed) || seed < 0) return null;
      return Object.assign(new Playtest(new Match(course, seats, seed, actions), number), {
        times: Times.restored(times),
        undos: undos.slice(),
        remarks: remarks.filter((/** @type {Remark} */ { space, text }) => course.byId.has(space) && text.trim()),
        feedback: Object.assign({}, feedback),
        comment: String(comment),
        sentAt,
      });
    } catch {
      return null;
    }
  }

  /** All but the times. */
  saved() {
    const { number, undos, remarks, feedback, comment, sentAt } = this;
    const { seats, seed, actions } = this.match;
    return { seats, seed, actions, number, undos, remarks, feedback, comment, sentAt };
  }

  /** Whether anybody has played it, watched it to its end, or said something of it. */
  isWorthSending() {
    const { match, undos, remarks, feedback, comment } = this;
    const said = [comment, feedback.fun, feedback.length, feedback.confusing];
    return Boolean(match.flow.ending || match.prompts.length || undos.length || remarks.length) || said.some(Boolean);
  }

  /** Go back to when a person was last asked. */
  undo() {
    const { actions } = this.match;
    this.match = this.match.undone();
    const action = this.match.actions.length;
    this.times?.dropFrom(action);
    for (const each of [...this.undos, ...this.remarks]) each.action = Math.min(each.action, action);
    if (this.undos.length < guide.limits.undos) this.undos.push({ action, space: actions[action].space });
  }

  /** @param {string} space @param {string} text */
  pin(space, text) {
    this.remarks.push({ action: this.match.actions.length, space, text });
  }

  /** @param {Remark} remark */
  unpin(remark) {
    this.remarks = this.remarks.filter((each) => each !== remark);
  }
}
