// One game as the designer will get it: the match, how long it took, what was undone, and what the testers said.

import { guide } from "./guide.js";
import { Match } from "./match.js";
import { Times } from "./times.js";
/** @import { Course } from "./course.js" */
/** @import { Choice } from "./sitting.js" */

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
    /** The same in each of its files, so that the designer counts it once. */
    this.id = Math.random().toString(36).slice(2);
    /** How often anything in its file has changed, the times aside. So the newest file has the most. */
    this.changes = match.actions.length;
    /** Null for a game that began without a clock, since some of its times would mislead. @type {Times | null} */
    this.times = new Times();
    /** @type {Undo[]} */
    this.undos = [];
    /** @type {Remark[]} */
    this.remarks = [];
    /** Words that were written for a space and not pinned, by its id. They are in no file. */
    this.drafts = new Map(/** @type {[string, string][]} */ ([]));
    /** @type {Feedback} */
    this.feedback = {};
    this.comment = "";
    /** How many changes it had when it was last sent. @type {number | null} */
    this.sentAt = null;
  }

  /** Null if it is damaged. @param {Course} course @param {any} saved @param {any} times */
  static restored(course, saved, times) {
    try {
      const { seats, seed, actions, number = 1, undos = [], remarks = [], feedback, comment, sentAt = null } = saved;
      const fits = seats.length >= 1 && seats.length <= guide.most_players && seats.every(isSeat);
      if (!fits || !Number.isSafeInteger(seed) || seed < 0) return null;
      // As in a record, a game that names no ruling began before there were two.
      const ruling = saved.ruling === "go-on" ? "go-on" : "stay";
      const game = new Playtest(new Match(course, seats, seed, actions, ruling), number);
      const { id = game.id, changes = game.changes, drafts = [] } = saved;
      return Object.assign(game, {
        id,
        changes,
        drafts: new Map(drafts.filter((/** @type {string[]} */ [space]) => course.byId.has(space))),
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
    const { id, changes, number, undos, remarks, feedback, comment, sentAt } = this;
    const drafts = [...this.drafts];
    const { seats, seed, actions, ruling } = this.match;
    return { seats, seed, actions, ruling, id, changes, number, undos, remarks, drafts, feedback, comment, sentAt };
  }

  /** Whether all that was played and written has gone into a file. */
  isSent() {
    return this.sentAt === this.changes && this.drafts.size === 0;
  }

  /** Whether anybody has played it, watched it to its end, or said something of it. */
  isWorthSending() {
    const { match, undos, remarks, feedback, comment } = this;
    const said = [comment, feedback.fun, feedback.length, feedback.confusing, this.drafts.size];
    return Boolean(match.flow.ending || match.prompts.length || undos.length || remarks.length) || said.some(Boolean);
  }

  /** Take one of the alternatives, and return what came of it. @param {Choice} choice */
  play(choice) {
    this.changes += 1;
    return this.match.play(choice);
  }

  /** Go back to when a person was last asked. */
  undo() {
    const { actions } = this.match;
    this.match = this.match.undone();
    this.changes += 1;
    const action = this.match.actions.length;
    this.times?.dropFrom(action);
    for (const each of [...this.undos, ...this.remarks]) each.action = Math.min(each.action, action);
    if (this.undos.length < guide.limits.undos) this.undos.push({ action, space: actions[action].space });
  }

  /** @param {string} space @param {string} text */
  draft(space, text) {
    if (text.trim()) this.drafts.set(space, text);
    else this.drafts.delete(space);
  }

  hasRoomForRemarks() {
    return this.remarks.length < guide.limits.remarks;
  }

  /** Make a remark of a space's draft. @param {string} space */
  pin(space) {
    this.remarks.push({ action: this.match.actions.length, space, text: this.drafts.get(space)?.trim() ?? "" });
    this.drafts.delete(space);
    this.changes += 1;
  }

  /** @param {Remark} remark */
  unpin(remark) {
    this.remarks = this.remarks.filter((each) => each !== remark);
    this.changes += 1;
  }

  /** @param {Feedback} answers */
  answer(answers) {
    const before = JSON.stringify(this.feedback);
    if (JSON.stringify(Object.assign(this.feedback, answers)) !== before) this.changes += 1;
  }

  /** @param {string} text */
  setComment(text) {
    this.comment = text;
    this.changes += 1;
  }
}
