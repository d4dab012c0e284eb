// Where tiles may go, and how far each player is from an end. As in the engine's games/valhalla/paths.py.

import { distances } from "./course.js";
/** @import { Color, Course, ValhallaRules } from "./course.js" */

export class Paths {
  /** @param {Course} course @param {ValhallaRules} rules */
  constructor(course, rules) {
    this.course = course;
    this.rules = rules;
    /** In the order in which they were laid. @type {Map<string, {seat: number, color: Color}>} */
    this.tiles = new Map();
    /** For each seat, the spaces that its tiles touch. @type {Set<string>[]} */
    this.near = [new Set(), new Set()];
    /** For each seat, where its path may grow, with the colors allowed there. @type {Map<string, Color[]>[]} */
    this.edge = [new Map(), new Map()];
    /** @type {(Map<string, number> | null)[]} */
    this.measured = [null, null];
  }

  /** @param {string} id */
  touching(id) {
    const { neighbors, exits } = this.course.space(id);
    return exits.length ? neighbors.concat(exits) : neighbors;
  }

  /** @param {number} seat @param {string} id */
  isOpen(seat, id) {
    return !this.tiles.has(id) && !this.near[1 - seat].has(id);
  }

  /** @param {number} seat @param {string} id @param {Color} color */
  place(seat, id, color) {
    this.tiles.set(id, { seat, color });
    if (this.rules.growth === "tip") {
      this.edge[seat] = new Map();
      this.measured[seat] = null;
    }
    for (const other of this.touching(id)) {
      this.near[seat].add(other);
      this.edge[seat].set(other, (this.edge[seat].get(other) ?? []).concat(this.rules.follows[color] ?? []));
    }
    this.measured[1 - seat] = null;
  }

  /** The open spaces on which a path may grow. @param {number} seat */
  openEdge(seat) {
    return Array.from(this.edge[seat].keys()).filter((id) => this.isOpen(seat, id));
  }

  /** Every legal pair of a space and one of these colors. @param {number} seat @param {Color[]} colors */
  placements(seat, colors) {
    const pairs = [];
    for (const space of this.openEdge(seat)) {
      for (const color of colors) {
        if (this.edge[seat].get(space)?.includes(color)) pairs.push({ space, color });
      }
    }
    return pairs;
  }

  /**
   * Tiles from a space to an end, both included. A seat's own later tiles do not lengthen a path that may branch.
   * @param {number} seat @param {string} id
   */
  distance(seat, id) {
    let steps = this.measured[seat];
    if (!steps) {
      const open = (/** @type {string[]} */ ids) => ids.filter((other) => this.isOpen(seat, other));
      steps = this.measured[seat] = distances(open(this.course.ends), (other) => open(this.touching(other)));
    }
    return (steps.get(id) ?? Infinity) + 1;
  }

  /** The fewest tiles that would reach an end over open spaces, colors ignored. @param {number} seat */
  need(seat) {
    return this.openEdge(seat).reduce((fewest, id) => Math.min(fewest, this.distance(seat, id)), Infinity);
  }
}
