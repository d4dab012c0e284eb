// The positions of a puzzle as values, as in the engine's play/standpoints.py. The engine's own rules make them.

import { protocol, rules, tracing, unpack } from "../rules.js";
/** @import { State } from "../rules.js" */
/** @import { Maze } from "./maze.js" */

/**
 * @typedef {object} Standpoint
 * @property {number[]} cells As the rules write it. Empty if the game is over.
 * @property {number} space
 * @property {string | undefined} step
 * @property {boolean} isAsking For a start, or for the exit of a passage.
 * @property {number[]} options
 * @property {number[]} tokens
 * @property {number} nextColor
 * @property {boolean} isWon
 *
 * @typedef {{standpoint: Standpoint, option: number}} Leg
 */

export const NONE = -1;
/** A phone has the memory and the time for about so many. */
const MOST_SEARCHED = 400_000;

export class TooLargeError extends Error {}

export class Standpoints {
  /** @param {Maze} maze */
  constructor(maze) {
    this.maze = maze;
    this.course = maze.course;
    /** @type {State} */
    this.state = unpack(maze.packedState);
    this.cells = new Float64Array(maze.course.most_cells);
    rules.begin(this.course, this.state, 1);
    this.first = this.noted();
  }

  /** @returns {Standpoint} */
  noted() {
    const { course, state, cells } = this;
    const { now, options, results } = state.flow;
    const step = protocol.steps[now[protocol.now.step]];
    return {
      cells: copied(cells, step ? tracing.write(course, state, cells) : 0),
      space: rules.mover(course, state, 0, 0),
      step,
      isAsking: step !== undefined && step !== "move",
      options: copied(options, now[protocol.now.count]),
      tokens: this.maze.tokens.map((token) => rules.tokens(course, state, 0, token)),
      nextColor: tracing.next_color(course, state),
      isWon: results[0] === protocol.won,
    };
  }

  /** @param {Standpoint} standpoint */
  returnTo({ cells }) {
    this.cells.set(cells);
    tracing.read(this.course, this.state, this.cells);
    this.state.flow.now[protocol.now.events] = 0;
  }

  /** @param {Standpoint} standpoint @param {number} option */
  after(standpoint, option) {
    this.returnTo(standpoint);
    rules.advance(this.course, this.state, option);
    return this.noted();
  }

  /** Where a pawn that declines what it is asked can walk on from, if it can. @param {Standpoint} standpoint */
  walking(standpoint) {
    const stayed = standpoint.isAsking ? this.after(standpoint, standpoint.space) : standpoint;
    return stayed.step && !stayed.isAsking && stayed.space === standpoint.space ? stayed : null;
  }

  /** Its name. @param {Standpoint} standpoint @param {number} space */
  barrier(standpoint, space) {
    this.returnTo(standpoint);
    return tracing.barriers[tracing.barrier(this.course, this.state, space)];
  }

  /** @param {Standpoint} standpoint */
  openDoors(standpoint) {
    this.returnTo(standpoint);
    return this.maze.doors.filter((door) => tracing.lacking(this.course, this.state, door) === NONE);
  }

  /** Empty if no way is left. An answer is no step, so it is searched at once. @param {Standpoint} origin */
  shortestWay(origin) {
    /** @typedef {{standpoint: Standpoint, option: number, parent: Visit | null}} Visit */
    const [{ ceilings }, seen] = [this.maze, new Set()];
    /** @type {Visit[]} */
    let level = [{ standpoint: origin, option: NONE, parent: null }];
    while (level.length) {
      /** @type {Visit[]} */
      const next = [];
      for (const parent of level) {
        const { cells, isAsking, isWon, options } = parent.standpoint;
        if (isWon) {
          /** @type {Leg[]} */
          const legs = [];
          for (let at = parent; at.parent; at = at.parent) legs.push({ ...at.parent, option: at.option });
          return legs.reverse();
        }
        const key = cells.map((cell, at) => Math.min(cell, ceilings[at] ?? cell)).join();
        if (seen.has(key)) continue;
        if (seen.add(key).size > MOST_SEARCHED) throw new TooLargeError();
        for (const option of options) {
          (isAsking ? level : next).push({ standpoint: this.after(parent.standpoint, option), option, parent });
        }
      }
      level = next;
    }
    return [];
  }
}

/** Many times quicker than spreading a part of a typed array. @param {Float64Array} cells @param {number} count */
function copied(cells, count) {
  const numbers = [];
  for (let at = 0; at < count; at++) numbers.push(cells[at]);
  return numbers;
}
