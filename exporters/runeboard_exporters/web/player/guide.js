// What the engine tells the page beside the playable JSON, as guide.py writes it. All the page's words come from here.

import { COLORS } from "./course.js";
/** @import { Color, Counts } from "./course.js" */
/** @import { Particulars } from "./sitting.js" */
/** @typedef {Record<string, string | number | undefined>} Fields */

/**
 * @typedef {object} Step As in the engine's games/core/steps.py.
 * @property {string} name
 * @property {"color" | "number" | "move" | "space" | "answer" | "placement" | "fall" | "card" | "option"
 *   | "seat" | "partner" | "way"} offers
 * @property {"stone" | "die" | "dice" | "card" | null} mark
 * @property {boolean} is_automatic
 * @property {boolean} is_on_board
 * @property {boolean} may_stay
 * @property {boolean} is_judged
 * @property {boolean} opens_turn
 *
 * @typedef {object} CardFace
 * @property {string} text
 * @property {string} rule What it does, if its text may not say so.
 * @property {string} answer
 * @property {string} picture The name of a sprite.
 *
 * @typedef {object} Family As in the engine's board/rule_options.py.
 * @property {number} pawns
 * @property {boolean} shared_pawns
 * @property {boolean} team
 * @property {string | null} score
 * @property {number | null} rounds
 * @property {number} hand
 * @property {number[]} enter
 * @property {boolean} must_enter
 *
 * @typedef {{x: number, y: number, radius: number}} Spot
 *
 * @typedef {object} Rival
 * @property {string} start
 * @property {"end" | "pawn"} seeks
 * @property {number[][]} ahead By space: those that it may step to.
 *
 * @typedef {object} Guide
 * @property {Record<string, string>} words
 * @property {Partial<Record<string, string>>} stand_ins The keys that take the place of others in this game.
 * @property {Fields} constants What any of its sentences may say.
 * @property {string[]} spaces Their ids. This list and the next five go by the engine's numbers.
 * @property {string[]} tokens
 * @property {Rival[]} rivals
 * @property {Particulars[]} cards
 * @property {Particulars[]} falls
 * @property {Record<string, Fields[]>} fields By sort: what a sentence may say of each.
 * @property {[id: string, roll: number][]} exact_rolls
 * @property {[id: string, deck: {title: string, cards: CardFace[]}][]} decks
 * @property {Record<string, Step>} steps
 * @property {Family} family
 * @property {[token: number, most: number | null][]} shared_tokens
 * @property {string[][]} prizes By option: the tokens that it gives.
 * @property {[start: string, ahead: string[]][]} doorsteps
 * @property {[start: string, places: Spot[]][]} yards Where pawns wait.
 * @property {number[]} cells_in_rings Of a circular grid, from the hub.
 * @property {boolean} has_walls
 * @property {boolean} has_pawns A game may move only its rivals.
 * @property {string[]} ends
 * @property {string[]} homes The ends, and all else where a pawn counts as home.
 * @property {string[]} refuges Where no rival can catch a pawn.
 * @property {string[][]} seat_pieces For one player, two and so on: each seat's, unless they may choose.
 * @property {number} most_players
 * @property {number} fewest_players That the board is meant for.
 * @property {number} dice
 * @property {boolean} uses_coins
 * @property {Counts} seating_stones
 * @property {Color[]} tile_colors
 * @property {[color: Color, next: Color[]][]} chart
 * @property {{undos: number, remarks: number, seconds: number}} limits Of a record.
 * @property {{id: string, name: string, recorded: string}[]} pieces A seat has the id, and a record has the last.
 * @property {string[]} needs Of each door of a puzzle, in words. Its page has only this, words, fields and obstacle.
 * @property {string} obstacle Why the board cannot be played at all, if so.
 */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export const guide = /** @type {Guide} */ ({});
/** @type {Map<string, Fields>} */
let places = new Map();

/** @param {Guide} given */
export function followGuide(given) {
  Object.assign(guide, given);
  places = new Map(given.spaces.map((id, at) => [id, given.fields.space[at]]));
}

/** @template T @param {T | undefined} value @param {string} what */
function required(value, what) {
  if (value === undefined) throw new Error(`The page knows no ${what}.`);
  return value;
}

/** @param {string} name */
export function stepNamed(name) {
  return required(guide.steps[name], `step "${name}"`);
}

/** @param {string} id */
export function placeName(id) {
  return String(required(places.get(id), `space "${id}"`).place);
}

/** The roll that reaches an end from a space, if it must be exact. @param {string | undefined} id */
export function exactRoll(id) {
  return guide.exact_rolls.find(([each]) => each === id)?.[1];
}

/** @param {Particulars} card */
export function cardFace({ deck, number = 0 }) {
  const { title, cards } = required(guide.decks.find(([id]) => id === deck), `deck "${deck}"`)[1];
  return Object.assign({ deck: title }, cards[number - 1]);
}

/** @param {string} id */
export function tokenPicture(id) {
  return `token-${guide.tokens.indexOf(id)}`;
}

/** @param {string} key */
export function hasWords(key) {
  return key in guide.words || `${key}.other` in guide.words;
}

/** Right-to-left text must not reorder the sentence around it. As in bidi.py. @param {string} text */
function isolated(text) {
  const needsIt = RIGHT_TO_LEFT.test(text) && !text.includes("\u2068");
  return needsIt ? `\u2068${text}\u2069` : text;
}

/** The key of the plural form that suits a count. @param {string} key @param {number} count */
function counted(key, count) {
  const suited = `${key}.${new Intl.PluralRules(guide.words.language).select(count)}`;
  return suited in guide.words ? suited : `${key}.other`;
}

/** A sentence with its fields filled in, as in the engine's words/catalog.py. @param {string} key */
export function words(key, /** @type {Fields} */ fields = {}) {
  const form = key in guide.words ? key : counted(key, Number(fields.count));
  return required(guide.words[form], `sentence "${form}"`).replace(/\{\{|\}\}|\{(\w+)\}/g, (found, name) => {
    // A brace in a designer's name is doubled.
    if (name === undefined) return found[0];
    const text = String(required(fields[name], `"${name}" for "${form}"`));
    return name === "count" ? text.replace(/\B(?=(\d{3})+$)/g, guide.words["grammar.thousands"]) : isolated(text);
  });
}

/** @param {string[]} items @param {"and" | "or"} joint */
export function listed(items, joint = "and") {
  if (items.length < 2) return items.join("");
  const first = items.slice(0, -1).join(words("grammar.comma"));
  return words(`grammar.${joint}`, { first, last: items[items.length - 1] });
}

/** What a sentence may say of a choice. @param {Particulars} of @returns {Fields} */
export function fieldsOf({ space, color, number }) {
  const colored = color && guide.fields.color[COLORS.indexOf(color)];
  return { place: space === undefined ? undefined : placeName(space), number, count: number, ...colored };
}
