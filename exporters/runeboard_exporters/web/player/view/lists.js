// Decisions whose alternatives are a list of buttons.

import { fieldsOf, guide, listed, tokenPicture, words } from "../guide.js";
import { button, html, icon, portrait, sprite } from "./dom.js";
import { tokenHolding } from "./holdings.js";
/** @import { Choice } from "../sitting.js" */
/** @import { Asking } from "./prompt.js" */
/** @import { Offer } from "./targets.js" */

const MOST_PRIZES = 2;

/** @param {Asking} asking @param {(choice: Choice, index: number) => (Node | string)[]} content */
function askFromList({ match, take, show }, content, choices = match.flow.choices) {
  const attributes = { class: "other listed", dir: "auto" };
  const buttons = choices.map((choice, index) => button(content(choice, index), () => take(choice), attributes));
  show(buttons);
  return buttons;
}

/** With a picture of what each gives, for those who cannot read yet. @param {Asking} asking */
export function askForOption(asking) {
  const { sitting } = asking.match;
  askFromList(asking, (_, index) => [
    ...guide.prizes[sitting.read("option", index)].slice(0, MOST_PRIZES).map((id) => icon(sprite(tokenPicture(id)))),
    sitting.position().options[index],
  ]);
}

/** With how many each has of the token that is to change hands. @param {Asking} asking */
export function askForSeat(asking) {
  const [{ seats, sitting }, { name }] = [asking.match, asking.step];
  const [token, { count }, { tokens }] = [sitting.read("traded"), sitting.situation(), sitting.position()];
  const question = words(`step.${name}.tokens`, { ...guide.fields.token[token], number: count });
  askFromList({ ...asking, show: (buttons) => asking.show(buttons, question) }, ({ number = 0 }) => [
    portrait(seats[number - 1]),
    words(`step.${name}.choice`, { other: seats[number - 1].name }),
    html("span", { class: "holdings" }, tokenHolding(token, tokens[number - 1][token])),
  ]);
}

/** Where each player has several pawns, the list is long, so they glow on the board too. @param {Asking} asking */
export function askForPartner(asking) {
  const { match, step, board, take } = asking;
  const { seats, sitting, flow } = match;
  const titleOf = (/** @type {Choice} */ { number = 0, space = sitting.pawnsOf(number - 1)[0] }) =>
    words(`step.${step.name}.choice`, { ...fieldsOf({ space }), other: seats[number - 1].name });
  const list = (/** @type {Choice[]} */ choices) =>
    askFromList(asking, (choice) => [portrait(seats[(choice.number ?? 0) - 1]), titleOf(choice)], choices);
  list(flow.choices);
  /** @type {Offer[]} */
  const offers = [...new Set(flow.choices.flatMap(({ space }) => space ?? []))].map((space) => {
    const there = flow.choices.filter((choice) => choice.space === space);
    const narrow = () => list(there)[0].focus();
    const title = listed(there.map(titleOf), "or");
    return { space, title, pawn: "movable", take: there.length > 1 ? narrow : () => take(there[0]) };
  });
  board.targets.offer(offers);
}

/** The ways end alike, so the board can only show the one that a button stands for. @param {Asking} asking */
export function askForWay(asking) {
  const { match, board } = asking;
  const ways = match.flow.choices.map((choice) => match.sitting.way(choice) ?? []);
  const gains = match.sitting.position().ways;
  const buttons = askFromList(asking, (_, way) => {
    const gained = [...gains[way].entries()].filter(([, count]) => count);
    const named = gained.map(([token, number]) => words("table.tokens", { ...guide.fields.token[token], number }));
    const pictures = gained.map(([token, count]) => tokenHolding(token, count, ""));
    const title = gained.length ? words("step.way.choice", { tokens: listed(named) }) : words("step.way.plain");
    return [html("span", { class: "holdings", "aria-hidden": "true" }, ...pictures), title];
  });
  board.targets.light(ways);
  buttons.forEach((each, way) => {
    for (const type of ["pointerenter", "focus"]) each.addEventListener(type, () => board.targets.trace(ways[way]));
  });
}
