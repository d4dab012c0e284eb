// What the rules read of the playable JSON: `rules`, `starts` and `spaces`.

/**
 * @typedef {"red" | "orange" | "yellow" | "green" | "blue" | "purple" | "black"} Color
 * @typedef {Partial<Record<Color, number>>} Counts
 *
 * @typedef {"jump" | "toll" | "arrival" | "hazard" | "last"} Phase
 * @typedef {{do: string, when: Phase, target?: string, ahead?: boolean}} Row A row of the effect table.
 *
 * @typedef {object} Space
 * @property {string} id
 * @property {string} kind
 * @property {Color | null} color
 * @property {string[]} neighbors
 * @property {string[]} exits
 * @property {Row[]} effects
 * @property {boolean} shared
 * @property {number} x
 * @property {number} y
 * @property {number} radius
 * @property {"circle" | "square" | "hexagon"} shape
 *
 * @typedef {{game: "nessie", bag: Counts, coins: number, kraken_escape: number}} NessieRules
 * @typedef {{game: "dice", die: number, finish: "exact" | "any", kraken_escape: number}} DiceRules
 * @typedef {object} ValhallaRules
 * @property {"valhalla"} game
 * @property {Counts} tiles
 * @property {Partial<Record<Color, Color[]>>} follows
 * @property {number} opening_hand
 * @property {number} hand_limit
 * @property {"exact" | "no-overshoot" | "any"} finish
 * @property {"any" | "tip"} growth
 * @property {number} kraken_escape
 *
 * @typedef {object} Playable
 * @property {NessieRules | DiceRules | ValhallaRules} rules
 * @property {string[]} starts
 * @property {Space[]} spaces
 * @property {string} title
 * @property {number} width
 * @property {number} height
 */

/** In order of rank. @type {Color[]} */
export const COLORS = ["red", "orange", "yellow", "green", "blue", "purple", "black"];

/** @param {Counts} counts */
export function colorsIn(counts) {
  return COLORS.filter((color) => counts[color]);
}

export class Course {
  /** @param {Pick<Playable, "rules" | "starts" | "spaces">} playable */
  constructor(playable) {
    this.rules = playable.rules;
    this.starts = playable.starts;
    this.spaces = playable.spaces;
    this.ends = this.spaces.filter((space) => space.kind === "end").map((space) => space.id);
    // A Map, because an id may be any string, such as "__proto__".
    this.byId = new Map(this.spaces.map((space) => [space.id, space]));
  }

  /** @param {string} id */
  space(id) {
    const space = this.byId.get(id);
    if (!space) throw new Error(`The board has no space "${id}".`);
    return space;
  }
}

/**
 * The fewest steps from any of `origins` to every space that can be reached.
 * @param {string[]} origins
 * @param {(id: string) => string[]} adjacent
 */
export function distances(origins, adjacent) {
  const steps = new Map(origins.map((id) => [id, 0]));
  const queue = origins.slice();
  for (let head = 0; head < queue.length; head++) {
    const further = (steps.get(queue[head]) ?? 0) + 1;
    for (const other of adjacent(queue[head])) {
      if (!steps.has(other)) {
        steps.set(other, further);
        queue.push(other);
      }
    }
  }
  return steps;
}
