// What each player holds, what is left on the table, and the log.

import { counted } from "../narration.js";
import { colorsIn } from "../rules/course.js";
import { Race } from "../rules/pawns.js";
import { tilesIn } from "../rules/valhalla.js";
import { byId, html, icon, portrait, sprite } from "./dom.js";
/** @import { Match } from "../match.js" */
/** @import { Line } from "../narration.js" */
/** @import { GameEvent } from "../rules/flow.js" */

/** Portraits are costly to build, so each line of the log is built once. @type {WeakMap<GameEvent, HTMLElement>} */
const written = new WeakMap();

/** @param {string} picture @param {string} text @param {string} label */
function holding(picture, text, label) {
  const attributes = { class: "holding", role: "img", "aria-label": label, title: label };
  return html("span", attributes, icon(sprite(picture)), text);
}

/** @param {Match} match @param {number} seat */
function holdings(match, seat) {
  const { state, flow } = match;
  /** @type {[picture: string, count: number, noun: string][]} */
  const things =
    state instanceof Race
      ? [["coin", state.purse[seat], "coin"]]
      : colorsIn(state.hands[seat]).map((ink) => [`tile-square-${ink}`, state.hands[seat][ink] ?? 0, `${ink} tile`]);
  things.push(["hourglass", flow.owed[seat], "lost turn"]);
  const stones = match.actions.length === 0 ? match.seats[seat].stones : [];
  return [
    ...stones.map((color) => holding(`stone-${color}`, "", `Drew ${color} for the order of play`)),
    ...things.filter(([, n]) => n > 0).map(([picture, n, noun]) => holding(picture, String(n), counted(n, noun))),
  ];
}

/** @param {Match} match */
function supplies({ state, course }) {
  if (!(state instanceof Race)) return [`${counted(tilesIn(state.bag), "tile")} in the bag`];
  if (!state.movement.coins || !course.spaces.some((space) => space.kind === "coin")) return [];
  return [`${counted(state.stack, "coin")} left`, ...(state.hoard ? [`${state.hoard} in the Lair`] : [])];
}

/** @param {Match} match */
export function showPlayers(match) {
  const { flow } = match;
  const cards = match.seats.map((seat, index) => {
    const bot = seat.controller === "human" ? [] : [html("small", {}, "bot")];
    const name = html("span", { class: "name" }, html("bdi", {}, seat.name));
    const isCurrent = index === flow.seat && (!flow.ending || flow.ending === "won");
    const held = html("span", { class: "holdings" }, ...holdings(match, index));
    return html("li", { "aria-current": String(isCurrent) }, portrait(seat), name, held, ...bot);
  });
  const list = byId("players", HTMLElement);
  list.dataset.count = String(cards.length);
  list.replaceChildren(...cards);
  byId("supplies", HTMLElement).textContent = [`Turn ${Math.max(flow.turns, 1)}`, ...supplies(match)].join(" · ");
}

/** @param {Match} match @param {Line[]} lines */
export function showLog(match, lines) {
  const log = byId("log", HTMLElement);
  const items = lines.map(({ seat, text, event }) => {
    const known = event && written.get(event);
    if (known?.textContent === text) return known;
    const item = html("li", {}, portrait(match.seats[seat]), html("span", {}, text));
    if (event) written.set(event, item);
    return item;
  });
  const kept = new Set(items);
  for (const item of log.querySelectorAll("li")) if (!kept.has(item)) item.remove();
  // Newest first: the list is laid out from the bottom, and so stays scrolled to the latest line.
  items.reverse().forEach((item, index) => {
    if (log.children[index] !== item) log.insertBefore(item, log.children[index] ?? null);
  });
}
