// What the engine tells the page beside the playable JSON, as guide.py writes it. All the page's words come from here.

/** @import { Color, Counts, Option } from "./rules/course.js" */
/** @import { Details, Particulars } from "./rules/flow.js" */
/** @typedef {Record<string, string | number | undefined>} Fields */

/**
 * @typedef {object} Step As in the engine's games/steps.py.
 * @property {string} name
 * @property {"color" | "number" | "space" | "answer" | "placement" | "fall" | "card" | "option" | "seat"} offers
 * @property {"stone" | "die" | "dice" | "card" | null} mark
 * @property {boolean} is_automatic
 * @property {boolean} is_on_board
 * @property {boolean} may_stay
 * @property {boolean} is_judged
 * @property {boolean} opens_turn
 *
 * @typedef {object} CardFace
 * @property {string} line For the log.
 * @property {string} text
 * @property {string} rule What it does, if its text may not say so.
 * @property {string} answer
 * @property {string} picture The name of a sprite.
 *
 * @typedef {object} Guide
 * @property {Record<string, string>} words
 * @property {[id: string, name: string][]} places
 * @property {[id: string, deck: {title: string, cards: CardFace[]}][]} decks
 * @property {[id: string, token: {title: string, picture: string}][]} tokens
 * @property {[option: Option, title: string][]} options
 * @property {Record<Color, string>} runes
 * @property {Record<string, Step>} steps
 * @property {Record<string, "alone" | "together" | "never">} told
 * @property {number} most_players
 * @property {number} fewest_players That the board is meant for.
 * @property {number} dice
 * @property {Counts} seating_stones
 * @property {string[]} recorded_pieces Any others are borrowed for this page.
 * @property {string} obstacle Why the board cannot be played at all, if so.
 */

export const guide = /** @type {Guide} */ ({});
/** @type {Map<string, string>} */
let places = new Map();
/** @type {Map<string, string>} */
let options = new Map();

/** @param {Guide} given */
export function followGuide(given) {
  Object.assign(guide, given);
  places = new Map(given.places);
  options = new Map(given.options.map(([option, title]) => [JSON.stringify(option), title]));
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
  return required(places.get(id), `space "${id}"`);
}

/** @param {Particulars} card */
export function cardFace({ deck, number = 0 }) {
  const { title, cards } = required(guide.decks.find(([id]) => id === deck), `deck "${deck}"`)[1];
  return Object.assign({ deck: title }, cards[number - 1]);
}

/** @param {string} id */
export function tokenNamed(id) {
  return required(guide.tokens.find(([each]) => each === id), `token "${id}"`)[1];
}

/** @param {Option} option */
export function optionTitle(option) {
  return required(options.get(JSON.stringify(option)), "such option");
}

/** @param {string} key */
export function hasWords(key) {
  return key in guide.words || `${key}.other` in guide.words;
}

/** A sentence with its fields filled in, as in the engine's words/catalog.py. @param {string} key */
export function words(key, /** @type {Fields} */ fields = {}) {
  const isSingular = guide.words["grammar.singular"].split(" ").includes(String(fields.count));
  const form = key in guide.words ? key : `${key}.${isSingular ? "one" : "other"}`;
  return required(guide.words[form], `sentence "${form}"`).replace(/\{(\w+)\}/g, (_, name) => {
    const text = String(required(fields[name], `"${name}" for "${form}"`));
    return name === "count" ? text.replace(/\B(?=(\d{3})+$)/g, guide.words["grammar.thousands"]) : text;
  });
}

/** @param {string[]} items */
export function listed(items) {
  if (items.length < 2) return items.join("");
  const first = items.slice(0, -1).join(words("grammar.comma"));
  return words("grammar.and", { first, last: items[items.length - 1] });
}

/** What a sentence may say of a choice or an event. @param {Details} of */
export function fieldsOf({ space, color, number, deck, token, option }) {
  return {
    place: space === undefined ? undefined : placeName(space),
    number,
    count: number,
    color: color && words(`color.${color}`),
    rune: color && guide.runes[color],
    card: deck && cardFace({ deck, number }).line,
    token: token && tokenNamed(token).title,
    option: option && optionTitle(option),
  };
}
