// A puzzle's board, as tracing.py sends it. Spaces go by the engine's numbers.

import { unpack } from "../rules.js";
/** @import { Disc } from "../course.js" */
/** @import { Corridors } from "../rules.js" */

/**
 * @typedef {object} Arrays
 * @property {number} width
 * @property {number} height
 * @property {unknown} corridors
 * @property {unknown} course
 * @property {unknown} state
 * @property {number | null} fewest The steps of the shortest solution.
 * @property {[from: number, to: number, bend: number, isUnder: boolean][]} links Those that are not plain.
 * @property {number[]} doors
 * @property {number} tokens How many kinds there are.
 * @property {(number | null)[]} ceilings By cell of a position: more than this is no better.
 */

export class Maze {
  /** @param {Arrays} arrays */
  constructor(arrays) {
    this.width = arrays.width;
    this.height = arrays.height;
    this.fewest = arrays.fewest;
    this.doors = arrays.doors;
    this.ceilings = arrays.ceilings;
    this.tokens = Array.from({ length: arrays.tokens }, (_, token) => token);
    /** @type {Corridors} */
    this.corridors = unpack(arrays.corridors);
    /** @type {{most_cells: number}} */
    this.course = arrays.course && unpack(arrays.course);
    this.packedState = arrays.state;
    const { xs, ys, radii } = this.corridors;
    /** @type {Disc[]} */
    this.spaces = Array.from(xs, (x, at) => ({ x, y: ys[at], radius: radii[at] }));
    /** @type {Map<string, {bend: number, isUnder: boolean}>} */
    this.links = new Map();
    for (const [from, to, bend, isUnder] of arrays.links) {
      this.links.set(`${from} ${to}`, { bend, isUnder }).set(`${to} ${from}`, { bend: -bend, isUnder });
    }
  }

  /** The spaces that a link joins to one. @param {number} space */
  beside(space) {
    const { first, beside } = this.corridors;
    return [...beside.subarray(first[space], first[space + 1])];
  }

  /** The path of a step, for SVG. Under a bridge it is out of sight. @param {number} from @param {number} to */
  stroke(from, to) {
    const [one, other] = [this.spaces[from], this.spaces[to]];
    const [across, down] = [other.x - one.x, other.y - one.y];
    const { bend = 0, isUnder = false } = this.links.get(`${from} ${to}`) ?? {};
    const at = (/** @type {number} */ share, aside = 0) => {
      return `${one.x + across * share - down * aside} ${one.y + down * share + across * aside}`;
    };
    if (!isUnder) return bend ? `M${at(0)}Q${at(0.5, 2 * bend)} ${at(1)}` : `M${at(0)}L${at(1)}`;
    const stub = (0.6 * one.radius) / Math.hypot(across, down);
    return `M${at(0)}L${at(stub)}M${at(1 - stub)}L${at(1)}`;
  }
}
