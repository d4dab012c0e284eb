// What the rules read of the playable JSON: `rules`, `starts`, `spaces`, `types`, `decks` and `tokens`.

/**
 * @typedef {"red" | "orange" | "yellow" | "green" | "blue" | "purple" | "black"} Color
 * @typedef {Partial<Record<Color, number>>} Counts
 *
 * @typedef {"jump" | "toll" | "arrival" | "hazard" | "last"} Phase
 * @typedef {{do: string, when?: Phase} & Record<string, any>} Row An effect, with its arguments.
 *   Only those of a space's kind, passage and hazard have a phase. The others are the designer's own.
 * @typedef {{text: string, effects: Row[]}} Option
 * @typedef {{count: number, color: Color | null, effects: Row[] | null}} Card
 * @typedef {{id: string, returns: boolean, effects: Row[], cards: Card[]}} Deck
 * @typedef {{id: string, start: number, most: number}} Token
 * @typedef {"company" | (number | Color)[] | null} Holds
 * @typedef {{id: string, effects: Row[], stops: boolean, safe: boolean, holds: Holds}} SpaceType
 *
 * @typedef {object} Space
 * @property {string} id
 * @property {string} kind
 * @property {Color | null} color
 * @property {string | null} type
 * @property {string[]} neighbors
 * @property {string[]} behind
 * @property {string[]} exits
 * @property {Row[]} effects
 * @property {boolean} shared
 * @property {number} x
 * @property {number} y
 * @property {number} radius
 * @property {"circle" | "square" | "hexagon"} shape
 *
 * @typedef {{game: "nessie", bag: Counts, coins: number, kraken_escape: number, answer_rate: number}} NessieRules
 * @typedef {object} DiceRules
 * @property {"dice"} game
 * @property {number} die
 * @property {number} dice
 * @property {number[] | null} faces
 * @property {string | null} deck
 * @property {{faces: number[], from: string | null, effects: Row[]}[]} throws
 * @property {"exact" | "any" | "bounce"} finish
 * @property {"share" | "return" | "swap" | "bump"} meeting
 * @property {number} kraken_escape
 * @property {number} answer_rate
 *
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
 * @property {SpaceType[]} types
 * @property {Deck[]} decks
 * @property {Token[]} tokens
 * @property {number} version A record of a game on it has the same.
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
  /** @param {Pick<Playable, "rules" | "starts" | "spaces" | "types" | "decks" | "tokens">} playable */
  constructor(playable) {
    this.rules = playable.rules;
    this.starts = playable.starts;
    this.spaces = playable.spaces;
    this.ends = this.spaces.filter((space) => space.kind === "end").map((space) => space.id);
    // A Map, because an id may be any string, such as "__proto__".
    this.byId = new Map(this.spaces.map((space) => [space.id, space]));
    this.types = new Map(playable.types.map((type) => [type.id, type]));
    this.decks = new Map(playable.decks.map((deck) => [deck.id, deck]));
    this.tokens = new Map(playable.tokens.map((token) => [token.id, token]));
    /** @type {Map<string, number> | null} */
    this.toEnd = null;
  }

  /** @param {string} id Of a space. */
  typeOn(id) {
    return this.types.get(this.space(id).type ?? "");
  }

  /** @param {string} id */
  deck(id) {
    return /** @type {Deck} */ (this.decks.get(id));
  }

  /** @param {string} id */
  linksToEnd(id) {
    this.toEnd = this.toEnd ?? this.stepsToEnd((space) => space.neighbors);
    return this.toEnd.get(id) ?? this.spaces.length;
  }

  /** For the spaces that have a way there. @param {(space: Space) => string[]} onward */
  stepsToEnd(onward) {
    /** @type {Map<string, string[]>} */
    const before = new Map(this.spaces.map((space) => [space.id, []]));
    for (const space of this.spaces) for (const other of onward(space)) before.get(other)?.push(space.id);
    return distances(this.ends, (id) => before.get(id) ?? []);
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
