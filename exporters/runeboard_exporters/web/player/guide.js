// What the engine tells the page beside the playable JSON, as guide.py writes it. All the page's words come from here.

/** @import { Color, Counts } from "./rules/course.js" */
/** @typedef {Record<string, string | number | undefined>} Fields */

/**
 * @typedef {object} Step As in the engine's games/steps.py.
 * @property {string} name
 * @property {"color" | "number" | "space" | "answer" | "placement"} offers
 * @property {"stone" | "die" | "dice" | null} mark
 * @property {boolean} is_automatic
 * @property {boolean} is_on_board
 * @property {boolean} may_stay
 *
 * @typedef {object} Guide
 * @property {Record<string, string>} words
 * @property {[id: string, name: string][]} places
 * @property {Record<Color, string>} runes
 * @property {Record<string, Step>} steps
 * @property {Record<string, "alone" | "together" | "never">} told
 * @property {number} most_players
 * @property {Counts} seating_stones
 * @property {string[]} recorded_pieces Any others are borrowed for this page.
 * @property {string} obstacle Why the board cannot be played at all, if so.
 */

export const guide = /** @type {Guide} */ ({});
/** @type {Map<string, string>} */
let places = new Map();

/** @param {Guide} given */
export function followGuide(given) {
  Object.assign(guide, given);
  places = new Map(given.places);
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

/** What a sentence may say of a choice or an event. @param {{space?: string, color?: Color, number?: number}} of */
export function fieldsOf({ space, color, number }) {
  const place = space === undefined ? undefined : placeName(space);
  return { place, number, color: color && words(`color.${color}`), rune: color && guide.runes[color] };
}
