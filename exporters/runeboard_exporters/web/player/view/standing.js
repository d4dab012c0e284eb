// How things stand for the whole table: the round, what everybody shares, and how far each rival has come.

import { guide, words } from "../guide.js";
import { progressOf } from "../rivals.js";
import { byId, html, icon, sprite } from "./dom.js";
import { pawnsHome, tokenHolding } from "./holdings.js";
/** @import { Match } from "../match.js" */
/** @import { Position } from "../sitting.js" */

/** @param {Position} position @param {number} rival */
function rivalsRow(position, rival) {
  const { text, steps } = progressOf(rival, position);
  const name = html("bdi", {}, String(guide.fields.rival[rival].rival));
  const bar = steps ? [html("progress", { value: steps[0], max: steps[1], "aria-hidden": "true" })] : [];
  return html("div", { class: "progress" }, icon(sprite(`rival-${rival}`)), html("span", {}, name, " ", text, ...bar));
}

/** @param {Match} match */
export function showStanding({ sitting }) {
  const [position, { rounds, score, shared_pawns }] = [sitting.position(), guide.family];
  const round = rounds && words("table.round", { number: Math.min(position.rounds + 1, rounds), total: rounds });
  const tokens = guide.shared_tokens.map(([token, most]) => {
    const count = position.tokens[0][token];
    return tokenHolding(token, count, most === null ? String(count) : `${count}/${most}`);
  });
  const shared = [...(shared_pawns ? pawnsHome(position.pawns[0]) : []), ...tokens];
  const note = (/** @type {string} */ key) => html("small", {}, words(key, { token: guide.constants.score }));
  const parts = [
    ...(round ? [html("span", {}, round)] : []),
    ...(score === null ? [] : [note("table.most-wins")]),
    ...(shared.length ? [html("span", { class: "together" }, note("table.together"), ...shared)] : []),
    ...guide.rivals.map((_, rival) => rivalsRow(position, rival)),
  ];
  const holder = byId("standing", HTMLElement);
  holder.hidden = parts.length === 0;
  holder.replaceChildren(...parts);
}
