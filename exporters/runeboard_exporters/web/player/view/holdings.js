// What a player or the whole table has, as small pictures with their numbers.

import { colorsIn } from "../course.js";
import { fieldsOf, guide, tokenPicture, words } from "../guide.js";
import { html, icon, sprite, svg } from "./dom.js";
/** @import { Match } from "../match.js" */
/** @import { Fields } from "../guide.js" */
/** @import { Position } from "../sitting.js" */

const HOUSE = "M0-9L10 0H7V9H2.2V3H-2.2V9H-7V0H-10Z";

/** @param {SVGElement} picture @param {string} text @param {string} label */
function holding(picture, text, label, sort = "") {
  const attributes = { class: `holding ${sort}`.trim(), role: "img", "aria-label": label, title: label };
  return html("span", attributes, icon(picture), text);
}

/** @param {number} token @param {number} count */
export function tokenHolding(token, count, text = String(count)) {
  const label = words("table.tokens", { ...guide.fields.token[token], count, number: count });
  const id = guide.tokens[token];
  return holding(sprite(tokenPicture(id)), text, label, id === guide.family.score ? "score" : "");
}

/** A player's own, with the score first, and that even if it is nothing. @param {number[]} counts */
function ownTokens(counts) {
  const score = guide.tokens.findIndex((id) => id === guide.family.score);
  const isHeld = (/** @type {number} */ token) => counts[token] && !guide.shared_tokens.some(([at]) => at === token);
  const others = [...counts.keys()].filter((token) => token !== score && isHeld(token));
  // A picture says "one" by itself, which leaves room for a whole collection.
  const numberOf = (/** @type {number} */ token) => (token !== score && counts[token] === 1 ? "" : `${counts[token]}`);
  return [...(score < 0 ? [] : [score]), ...others].map((token) => tokenHolding(token, counts[token], numberOf(token)));
}

/** How many are home. A lone pawn shows only that it is, where the game goes on without it. @param {string[]} pawns */
export function pawnsHome(pawns) {
  const { team, score } = guide.family;
  const [count, total] = [pawns.filter((space) => guide.homes.includes(space)).length, pawns.length];
  const matters = total > 1 ? guide.homes.length > 0 : count > 0 && (team || score !== null);
  const label = words(total > 1 ? "table.home" : "table.is-home", { number: count, total });
  return matters ? [holding(svg("path", { d: HOUSE }), total > 1 ? `${count}/${total}` : "", label, "home")] : [];
}

/** @param {Match} match @param {Position} position @param {number} seat */
export function holdingsOf(match, { pawns, purses, hands, tokens }, seat) {
  const hand = hands[seat] ?? {};
  /** @type {(picture: string, key: string, count?: number, fields?: Fields) => HTMLElement[]} */
  const some = (picture, key, count, fields) =>
    count ? [holding(sprite(picture), String(count), words(key, { ...fields, count, number: count }))] : [];
  const stones = match.actions.length === 0 ? match.seats[seat].stones : [];
  return [
    ...stones.map((color) => holding(sprite(`stone-${color}`), "", words("seating.stone", fieldsOf({ color })))),
    ...(guide.family.shared_pawns ? [] : pawnsHome(pawns[seat])),
    ...some("coin", "table.coins", purses[seat]),
    ...colorsIn(hand).flatMap((color) =>
      some(`tile-square-${color}`, "table.tiles", hand[color], fieldsOf({ color })),
    ),
    ...ownTokens(tokens[seat]),
    ...some("hourglass", "table.owed", match.flow.owed[seat]),
  ];
}
