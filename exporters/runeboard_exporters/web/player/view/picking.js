// Choosing on the board. Where several pawns may make a move, the pawn comes first, and then its landing.

import { fieldsOf, words } from "../guide.js";
import { whyItStays } from "../narration.js";
import { button } from "./dom.js";
import { focusGame } from "./focus.js";
/** @import { Match } from "../match.js" */
/** @import { Choice } from "../sitting.js" */
/** @import { Asking } from "./prompt.js" */
/** @import { Offer } from "./targets.js" */

/** @param {Asking} asking @param {Choice} choice @returns {Offer} */
export function offerOf({ match, step, take }, choice) {
  const way = match.sitting.way(choice);
  const isSpecialThrow = choice.from !== undefined && way?.length === 1;
  return {
    space: choice.space ?? "",
    title: words(`step.${step.name}.${isSpecialThrow ? "special" : "choice"}`, fieldsOf(choice)),
    take: () => take(choice),
    way,
    tile: choice.color,
  };
}

/** The spaces of the pawns that the player may choose from. @param {Choice[]} choices */
export function originsOf(choices) {
  return [...new Set(choices.flatMap(({ from }) => from ?? []))];
}

/** Why a tap on a space does nothing. @param {Match} match @param {string} [space] @param {string} [picked] */
function whyNot(match, space = "", picked) {
  const { sitting, flow } = match;
  if (sitting.pawnsOf(flow.seat).includes(space)) return whyItStays(match, space);
  const isLanding = flow.choices.some((choice) => choice.space === space);
  if (isLanding) return words(picked === undefined ? "refusal.pick-first" : "refusal.not-this-pawn");
  return words(picked === undefined ? "page.missed-pawn" : "page.missed");
}

/** With the height of its stack, for those who cannot see it. @param {Match} match @param {string} space */
function pawnTitle({ sitting, flow }, space) {
  const count = sitting.pawnsOf(flow.seat).filter((own) => own === space).length;
  const title = words("step.pawn.choice", fieldsOf({ space }));
  return count > 1 ? `${title} (${words("table.pawns", { count })})` : title;
}

/** For a card, which takes it wherever it says. @param {Asking} asking */
export function askForPawn(asking) {
  const { match, board, show } = asking;
  show([]);
  /** @type {Offer[]} */
  const pawns = match.flow.choices.map((choice) => {
    const { space = "" } = choice;
    const way = match.sitting.wayAfter(choice) ?? [space];
    return { ...offerOf(asking, choice), title: pawnTitle(match, space), pawn: "movable", way };
  });
  board.figures.bringForward(match.flow.seat, pawns.map(({ space }) => space));
  board.targets.offer(pawns, (space) => whyNot(match, space));
}

/** @param {Asking} asking @param {string} [picked] The space of the pawn that has been picked, if one has. */
export function askForPawnAndLanding(asking, picked) {
  const { match, board, show } = asking;
  const movesFrom = (/** @type {string | undefined} */ origin) =>
    match.flow.choices.filter(({ from }) => from === origin).map((move) => offerOf(asking, move));
  const pick = (/** @type {string | undefined} */ origin) => {
    askForPawnAndLanding(asking, origin);
    board.lookAt(match);
    focusGame();
  };
  const landings = movesFrom(picked);
  // A landing wins over a pawn that stands on it, which the button then leads back to.
  const origins = originsOf(match.flow.choices).filter((origin) => landings.every(({ space }) => space !== origin));
  /** @type {Offer[]} */
  const pawns = origins.map((origin) => {
    const moves = movesFrom(origin);
    const way = moves.length === 1 ? moves[0].way : [origin];
    return {
      space: origin,
      title: pawnTitle(match, origin),
      take: () => pick(origin === picked ? undefined : origin),
      ...(picked === undefined ? { pawn: "movable", way } : { pawn: origin === picked ? "picked" : "spare" }),
    };
  });
  const back = button(words("page.another-pawn"), () => pick(undefined), { class: "other", "data-key": "escape" });
  show(picked === undefined ? [] : [back], words(picked === undefined ? "step.move.pick" : "step.move.land"));
  board.figures.bringForward(match.flow.seat, origins);
  board.targets.offer([...landings, ...pawns], (space) => whyNot(match, space, picked));
}
