// What each player holds, what is left on the table, and the log.

import { words } from "../guide.js";
import { byId, html, icon, portrait, sprite } from "./dom.js";
import { holdingsOf } from "./holdings.js";
import { nameTag } from "./names.js";
/** @import { Match } from "../match.js" */
/** @import { Line } from "../narration.js" */
/** @import { GameEvent } from "../sitting.js" */

/** Portraits are costly to build, so each line of the log is built once. @type {WeakMap<GameEvent, HTMLElement>} */
const written = new WeakMap();

/** @param {Match} match */
export function showPlayers(match) {
  const { flow } = match;
  const position = match.sitting.position();
  const names = match.seats.map(({ name }) => name);
  const cards = match.seats.map((seat, index) => {
    const bot = seat.controller === "human" ? [] : [html("small", {}, words("page.bot"))];
    const name = nameTag(seat.name, names);
    const isCurrent = flow.ending ? flow.winners.includes(index) : index === flow.seat;
    const held = html("span", { class: "holdings" }, ...holdingsOf(match, position, index));
    return html("li", { "aria-current": String(isCurrent) }, portrait(seat), name, held, ...bot);
  });
  const list = byId("players", HTMLElement);
  list.dataset.count = String(cards.length);
  list.replaceChildren(...cards);
  const turn = words("table.turn-number", { number: Math.max(flow.turns, 1) });
  const supplies = position.supplies.flatMap(([key, amount, picture]) => [
    " · ",
    picture ? icon(sprite(picture)) : "",
    words(key, { number: amount, count: amount }),
  ]);
  byId("supplies", HTMLElement).replaceChildren(turn, ...supplies);
}

/** @param {Match} match @param {Line[]} lines */
export function showLog(match, lines) {
  const log = byId("log", HTMLElement);
  const items = lines.map(({ seat, text, event }) => {
    const known = event && written.get(event);
    if (known?.textContent === text.replace(/[\u2068\u2069]/g, "")) return known;
    const face = event?.rival === undefined ? portrait(match.seats[seat]) : icon(sprite(`rival-${event.rival}`));
    const item = html("li", {}, face, html("span", {}, text));
    if (event) written.set(event, item);
    return item;
  });
  const kept = new Set(items);
  for (const item of log.querySelectorAll("li")) if (!kept.has(item)) item.remove();
  // Newest first: the list is laid out from the bottom, and so stays scrolled to the latest line.
  items.reverse().forEach((item, index) => {
    if (log.children[index] !== item) log.insertBefore(item, log.children[index] ?? null);
  });
  log.style.setProperty("--newest", `${items[0]?.offsetHeight ?? 0}px`);
}
