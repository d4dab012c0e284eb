// The board: its spaces as the playable JSON has them, and the arrays that the engine has prepared for its rules.

import { unpack } from "./rules.js";
/** @import { State } from "./rules.js" */

/**
 * @typedef {"red" | "orange" | "yellow" | "green" | "blue" | "purple" | "black"} Color
 * @typedef {Partial<Record<Color, number>>} Counts
 * @typedef {{x: number, y: number, radius: number}} Disc
 *
 * @typedef {object} Space
 * @property {string} id
 * @property {number} x
 * @property {number} y
 * @property {number} radius
 * @property {"circle" | "square" | "hexagon" | "triangle" | "sector"} shape
 * @property {number} [angle] In degrees, clockwise.
 * @property {number} [ring] Of a sector, counted from the hub.
 *
 * @typedef {object} Playable
 * @property {{kraken_escape: number}} rules
 * @property {Space[]} spaces
 * @property {string} title
 * @property {number} width
 * @property {number} height
 *
 * @typedef {{course: unknown, as_of_old: unknown, state: unknown, advice: unknown}} Arrays As rules.py packs them.
 * @typedef {"go-on" | "stay"} Ruling On taken spaces, as a record names it. Only a game that began so has the second.
 */

/** In order of rank. @type {Color[]} */
export const COLORS = ["red", "orange", "yellow", "green", "blue", "purple", "black"];

/** @param {Counts} counts */
export function colorsIn(counts) {
  return COLORS.filter((color) => counts[color]);
}

export class Course {
  /** @param {Playable} playable @param {Arrays | null} arrays A board on which no game can begin has none. */
  constructor({ rules, spaces }, arrays) {
    this.rules = rules;
    this.spaces = spaces;
    // A Map, because an id may be any string, such as "__proto__".
    this.byId = new Map(spaces.map((space) => [space.id, space]));
    /** @type {object} */
    this.prepared = arrays && unpack(arrays.course);
    /** @type {object} */
    this.asOfOld = arrays && unpack(arrays.as_of_old);
    /** @type {unknown} */
    this.advice = arrays && unpack(arrays.advice);
    this.packedState = arrays?.state;
  }

  /** @param {Ruling} ruling */
  preparedFor(ruling) {
    return ruling === "stay" ? { ...this.prepared, ...this.asOfOld } : this.prepared;
  }

  /** @returns {State} */
  newState() {
    return unpack(this.packedState);
  }

  /** @param {string} id */
  space(id) {
    const space = this.byId.get(id);
    if (!space) throw new Error(`The board has no space "${id}".`);
    return space;
  }
}
