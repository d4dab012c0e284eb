// A line that somebody traces through a puzzle, as in the engine's play/trace.py.

import { tracing } from "../rules.js";
import { NONE, Standpoints } from "./standpoints.js";
/** @import { Point } from "../view/aim.js" */
/** @import { Maze } from "./maze.js" */
/** @import { Standpoint } from "./standpoints.js" */

/**
 * @typedef {{before: Standpoint, onto: number, isStep: boolean, after: Standpoint}} Stride A step, or an answer.
 * @typedef {{way: number[], steps: number, exit: number}} Hint Its way is empty if the pawn is stranded.
 */

export class Trace {
  /** @param {Maze} maze */
  constructor(maze) {
    this.maze = maze;
    this.rules = new Standpoints(maze);
    /** @type {Stride[]} */
    this.strides = [];
    /** @type {Stride[]} */
    this.wiped = [];
    this.now = this.rules.first;
    /** @type {Standpoint | null} */
    this.walking = null;
    /** The ways that the last arrow key left to choose from. @type {number[]} */
    this.fork = [];
    this.heading = [0, 0];
    /** The linked space that the pawn was last kept from. */
    this.refused = NONE;
    /** What is left of the last hint, for as long as it is followed. @type {Hint | null} */
    this.advice = null;
    this.settle();
  }

  settle() {
    this.now = this.last?.after ?? this.rules.first;
    this.walking = this.rules.walking(this.now);
    this.fork = [];
    this.refused = NONE;
    this.advice = null;
  }

  /** @returns {Stride | undefined} */
  get last() {
    return this.strides[this.strides.length - 1];
  }

  get here() {
    return this.now.space;
  }

  get ways() {
    return this.walking?.options ?? [];
  }

  get exits() {
    return this.now.isAsking ? this.now.options.filter((each) => each !== this.here || !this.walking) : [];
  }

  get offers() {
    return this.fork.length ? this.fork : this.exits;
  }

  get steps() {
    return this.strides.filter(({ isStep }) => isStep).length;
  }

  /** The spaces that have given the pawn a token which it still has. */
  taken() {
    const held = [...this.now.tokens.keys()].filter((token) => this.now.tokens[token]);
    const gifts = this.strides.filter(({ before, after }) => held.some((at) => after.tokens[at] > before.tokens[at]));
    return [...new Set(gifts.map(({ onto }) => onto))].sort((a, b) => a - b);
  }

  opened() {
    return this.rules.openDoors(this.now.step || !this.last ? this.now : this.last.before);
  }

  barrier() {
    return this.walking && this.refused !== NONE ? this.rules.barrier(this.walking, this.refused) : "";
  }

  /** Whether the rules allow it. A step back that restores all as it was rubs out the last. @param {number} space */
  step(space) {
    if (!this.walking || !this.ways.includes(space)) {
      this.refused = space;
      return false;
    }
    const [after, { last, advice }] = [this.rules.after(this.walking, space), this];
    if (last?.isStep && space === last.before.space && `${after.cells}` === `${last.before.cells}`) this.undo();
    else this.add(space, true, after);
    if (advice && advice.way.length > 2 && advice.way[1] === space) {
      this.advice = { way: advice.way.slice(1), steps: advice.steps - 1, exit: NONE };
    }
    return true;
  }

  /** One of the offers. @param {number} space */
  choose(space) {
    if (this.fork.includes(space)) this.step(space);
    else if (this.exits.includes(space)) this.add(space, false, this.rules.after(this.now, space));
  }

  /** @param {number} onto @param {boolean} isStep @param {Standpoint} after */
  add(onto, isStep, after) {
    this.strides.push({ before: this.now, onto, isStep, after });
    this.wiped = [];
    this.settle();
  }

  saved() {
    return this.strides.map(({ onto, isStep }) => (isStep ? onto : -1 - onto));
  }

  /** As far as the rules allow, since storage may hold anything. @param {unknown} saved */
  restore(saved) {
    for (const each of Array.isArray(saved) ? saved : []) {
      if (this.ways.includes(each)) this.step(each);
      else if (this.exits.includes(-1 - each)) this.choose(-1 - each);
      else break;
    }
  }

  /** The last stride, or else starting again. */
  undo() {
    if (!this.strides.pop()) this.strides = this.wiped;
    this.wiped = [];
    this.settle();
  }

  startAgain() {
    if (this.last) [this.strides, this.wiped] = [[], this.strides];
    this.settle();
  }

  /**
   * A finger, in millimeters. False if the pawn has jumped away from it, or the game is over.
   * @param {Point} start @param {Point} stop @param {number} fingertip
   */
  follow(start, stop, fingertip) {
    const [{ corridors }, across, down] = [this.maze, stop.x - start.x, stop.y - start.y];
    const samples = tracing.samples(corridors, this.here, Math.hypot(across, down));
    for (let sample = 1; sample <= samples; sample++) {
      const [x, y] = [start.x + (across * sample) / samples, start.y + (down * sample) / samples];
      for (let count = 0; count < tracing.most_steps; count++) {
        const space = tracing.toward_finger(corridors, this.here, this.ways, x, y, fingertip);
        if (space === NONE || !this.step(space)) break;
        if (this.here !== space || !this.now.step) return false;
      }
    }
    return true;
  }

  /** An arrow key. One across the last picks among the fork. @param {number} right @param {number} down */
  steer(right, down) {
    const { corridors } = this.maze;
    const isAcross = this.fork.length && right * this.heading[0] + down * this.heading[1] === 0;
    let count = isAcross ? tracing.narrowed(corridors, this.fork, right, down) : 0;
    if (!count) {
      count = tracing.toward_key(corridors, this.here, this.ways, right, down);
      this.heading = [right, down];
    }
    const meant = [...corridors.meant.subarray(0, count)];
    [this.fork, this.refused] = [count > 1 ? meant : [], NONE];
    if (count === 1) this.step(meant[0]);
  }

  /** It shows the way to just past the next fork. */
  hint() {
    [this.fork, this.refused, this.advice] = [[], NONE, this.searched()];
    return this.advice;
  }

  /** @returns {Hint} */
  searched() {
    const rest = this.rules.shortestWay(this.now);
    const steps = rest.filter(({ standpoint }) => !standpoint.isAsking).length;
    const way = rest.length ? [this.here] : [];
    if (this.exits.includes(rest[0]?.option)) return { way, steps, exit: rest[0].option };
    for (const { standpoint, option } of rest) {
      const last = way[way.length - 1];
      if (standpoint.space !== last || (standpoint.isAsking && option !== last)) break;
      if (!standpoint.isAsking) way.push(option);
      if (tracing.shows_enough(this.maze.corridors, way)) break;
    }
    return { way, steps, exit: NONE };
  }

  /** To the last standpoint from which there is a way. */
  retreat() {
    let [sound, stranded] = [0, this.strides.length];
    while (sound < stranded) {
      const middle = (sound + stranded) >> 1;
      if (this.rules.shortestWay(this.strides[middle].after).length) sound = middle + 1;
      else stranded = middle;
    }
    this.strides.length = sound;
    this.settle();
  }
}
