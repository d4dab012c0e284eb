// The card that says what is happening, and asks people what to do.

import { cardFace, exactRoll, guide, hasWords, stepNamed, words } from "../guide.js";
import { onward } from "../level.js";
import { causeOfEnd, verdict } from "../narration.js";
import { showCard } from "./card.js";
import { askForCard } from "./cards.js";
import { oneDie, twoDice } from "./dice.js";
import { button, byId, icon, nodesOf, portrait, sprite } from "./dom.js";
import { focusGame } from "./focus.js";
import { handButtons } from "./hand.js";
import { askForOption, askForPartner, askForSeat, askForWay } from "./lists.js";
import { askForPawn, askForPawnAndLanding, offerOf, originsOf } from "./picking.js";
import { pictureOf, teamPicture } from "./pictures.js";
/** @import { Step } from "../guide.js" */
/** @import { Match, Seat } from "../match.js" */
/** @import { Color } from "../course.js" */
/** @import { Choice, GameEvent } from "../sitting.js" */
/** @import { Host } from "../table.js" */
/** @import { BoardView } from "./board.js" */

/**
 * @typedef {(choice: Choice) => void} Take
 * @typedef {(buttons: HTMLElement[], hint?: string, headline?: string) => void} Show With the step's words, or others.
 * @typedef {{match: Match, step: Step, board: BoardView, take: Take, show: Show}} Asking
 */

/** A move is the stone's or the roll's own only if no walk and none of the others has come since. */
const SINCE = ["stone", "rolled", "turn", "special-throw", "special-throw-from", "card", "played"];

/** The event that the card's picture shows. @type {GameEvent | null} */
let pictured = null;

/** @param {string} headline @param {string} hint @param {HTMLElement[]} buttons */
export function say(headline, hint, buttons = []) {
  byId("headline", HTMLElement).replaceChildren(...nodesOf(headline));
  byId("hint", HTMLElement).replaceChildren(...nodesOf(hint));
  byId("actions", HTMLElement).replaceChildren(...buttons);
  byId("rating", HTMLElement).hidden = true;
}

/** Show an event's stone, dice or coin, or else the player. @param {GameEvent | null} event @param {Seat} [seat] */
export function showDrawn(event, seat) {
  if (event && event === pictured) return;
  const picture = event && pictureOf(event);
  // The stone or the roll stays in view while the pawn walks.
  if (event?.motion === "walk" && pictured) return;
  pictured = picture ? event : null;
  picture?.classList.add("tumbling");
  byId("drawn", HTMLElement).replaceChildren(picture ?? (seat ? portrait(seat) : ""));
}

/** @param {Match} match @param {Host} host */
export function showEnd(match, host) {
  const [headline, reason] = verdict(match);
  const winners = match.flow.winners.map((seat) => match.seats[seat]);
  showDrawn(winners.length ? null : (causeOfEnd(match) ?? null), winners[0]);
  if (winners.length > 1) byId("drawn", HTMLElement).replaceChildren(teamPicture(winners));
  const send = button(words("page.send-game"), host.send, { class: "other" });
  const [next] = onward();
  const again = button(words("page.play-again"), host.playAgain, { class: next ? "other" : "action" });
  say(headline, reason, next ? [next, again] : [again, send]);
  byId("rating", HTMLElement).hidden = false;
  focusGame();
}

/**
 * Offer the alternatives of the step that a person has to take.
 * @param {Match} match @param {BoardView} board @param {Take} take
 */
export function ask(match, board, take) {
  const { flow } = match;
  const step = stepNamed(flow.step);
  const drawn = [...flow.events].reverse().find(({ kind, motion }) => SINCE.includes(kind) || motion === "walk");
  const isAboutDrawn = (step.is_on_board || step.offers === "placement") && drawn;
  showDrawn(isAboutDrawn ? drawn : null, match.seats[flow.seat]);
  byId("card", HTMLElement).classList.toggle("spent", step.opens_turn);
  const [headline, hint] = wordingOf(match, step, drawn);
  /** @type {Show} */
  const show = (buttons, otherHint = hint, otherHeadline = headline) => say(otherHeadline, otherHint, buttons);
  /** @type {Asking} */
  const asking = { match, step, board, take, show };
  if (step.is_judged) askToJudge(asking, false);
  else if (flow.isChance) askToDraw(asking);
  else if (step.offers === "option") askForOption(asking);
  else if (step.offers === "seat") askForSeat(asking);
  else if (step.offers === "partner") askForPartner(asking);
  else if (step.offers === "way") askForWay(asking);
  else if (step.offers === "card") askForCard(asking);
  else if (step.name === "pawn") askForPawn(asking);
  else if (originsOf(flow.choices).length > 1) askForPawnAndLanding(asking);
  else if (step.offers === "answer") askYesOrNo(asking);
  else if (step.offers === "space" || step.offers === "move") askForSpace(asking);
  else if (step.offers === "color") asking.show(handButtons(match, (color) => take({ ...flow.choices[0], color })));
  else if (step.offers === "placement") askToLay(asking, match.chosenBy("expert").color);
  else throw new Error(`The page cannot ask for a ${step.offers}.`);
  board.lookAt(match);
  focusGame();
}

/** The headline and the hint. @param {Match} match @param {Step} step @param {GameEvent} [drawn] */
function wordingOf(match, { name, offers }, drawn) {
  const { flow, course, actions } = match;
  const seat = match.seats[flow.seat];
  const pawns = match.sitting.pawnsOf(flow.seat);
  const exact = offers === "fall" && pawns.length === 1 && exactRoll(pawns[0]);
  const { hint, count } = exact ? { hint: "table.exact-roll", count: exact } : match.sitting.situation();
  const fields = { ...drawn?.fields, who: seat.name, escape: course.rules.kraken_escape, count };
  const first = (/** @type {(string | undefined | false)[]} */ keys) => {
    const key = keys.find((each) => each && hasWords(each));
    return key ? words(key, fields) : "";
  };
  const begins = actions.length === 0 && seat.stones.length > 0 && "table.begins";
  const isEffect = name === "move" && !["stone", "rolled"].includes(drawn?.kind ?? "");
  const question = () => `${words(`step.${name}${flow.variant}.prompt`)} ${first([hint])}`.trim();
  return [
    first([!isEffect && `step.${name}.headline`, "table.turn"]),
    flow.isChance && name !== "answer" ? first([begins, `step.${name}.hint`, hint]) : question(),
  ];
}

/** @param {Asking} asking */
function askToDraw({ match, step, take, show }) {
  const areSeveral = step.offers === "fall" && guide.dice > 1;
  const dice = step.mark === "dice" || areSeveral ? twoDice(7) : oneDie(5);
  const picture = step.mark === "stone" ? icon(sprite("bag")) : step.mark === "card" ? icon(sprite("deck")) : dice;
  const key = `step.${step.name}.${areSeveral ? "several" : "prompt"}`;
  const title = words(guide.stand_ins[key] ?? key);
  show([button([picture, title], () => take(match.suggest()))]);
}

/** @param {Asking} asking @param {boolean} isRevealed */
function askToJudge(asking, isRevealed) {
  const { match, take, show } = asking;
  const [wrong, right] = match.flow.choices;
  const { question } = match.sitting.position();
  const reveal = () => {
    askToJudge(asking, true);
    focusGame();
  };
  showCard(question, match.seats[match.flow.seat], isRevealed);
  const isHidden = question !== null && cardFace(question).answer !== "" && !isRevealed;
  const verdicts = [
    button(words("step.answer.yes"), () => take(right)),
    button(words("step.answer.no"), () => take(wrong), { class: "other" }),
  ];
  show(isHidden ? [button(words("step.answer.reveal"), reveal)] : verdicts);
  if (isHidden || question === null) {
    byId("hint", HTMLElement).textContent = isHidden ? "" : words("step.answer.unwritten");
  }
}

/** @param {Asking} asking */
function askYesOrNo({ match, step, take, show }) {
  const [no, yes] = match.flow.choices;
  show([
    button([icon(sprite("coin")), words(`step.${step.name}${match.flow.variant}.yes`)], () => take(yes)),
    button(words(`step.${step.name}${match.flow.variant}.no`), () => take(no), { class: "other" }),
  ]);
}

/** @param {Asking} asking @param {Choice[]} choices */
function offerOnBoard(asking, choices) {
  asking.board.targets.offer(choices.map((choice) => offerOf(asking, choice)));
}

/** @param {Asking} asking */
function askForSpace(asking) {
  const { match, step, take, show } = asking;
  const here = match.sitting.position().mover;
  const stays = match.flow.choices.filter((choice) => step.may_stay && choice.space === here);
  const ways = match.flow.choices.filter((choice) => !stays.includes(choice));
  const buttons = stays.map((stay) => button(words(`step.${step.name}.stay`), () => take(stay), { class: "other" }));
  // A question needs a way to say yes.
  if (stays.length && ways.length === 1) buttons.unshift(button(words(`step.${step.name}.go`), () => take(ways[0])));
  show(buttons);
  if (stays.length && ways.length > 1) byId("hint", HTMLElement).append(` ${words("step.move.prompt")}`);
  offerOnBoard(asking, match.flow.choices);
}

/**
 * @param {Asking} asking
 * @param {Color} [color] At first the bot's, which fits nearest to an end, so that the way forward is never hidden.
 */
function askToLay(asking, color) {
  const { match, board, show } = asking;
  const buttons = handButtons(match, (other) => {
    askToLay(asking, other);
    board.lookAt(match);
    focusGame();
  });
  for (const each of buttons) each.setAttribute("aria-pressed", String(each.dataset.color === color));
  show(buttons);
  offerOnBoard(asking, match.flow.choices.filter((choice) => choice.color === color));
}
