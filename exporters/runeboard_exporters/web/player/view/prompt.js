// The card that says what is happening, and asks people what to do.

import { cardFace, exactRoll, fieldsOf, guide, hasWords, stepNamed, words } from "../guide.js";
import { verdict } from "../narration.js";
import { showCard } from "./card.js";
import { oneDie, twoDice } from "./dice.js";
import { button, byId, icon, nodesOf, portrait, sprite } from "./dom.js";
import { focusGame } from "./focus.js";
import { handButtons } from "./hand.js";
import { pictureOf } from "./pictures.js";
/** @import { Step } from "../guide.js" */
/** @import { Match, Seat } from "../match.js" */
/** @import { Color } from "../course.js" */
/** @import { Choice, GameEvent } from "../sitting.js" */
/** @import { Host } from "../table.js" */
/** @import { BoardView } from "./board.js" */

/** @typedef {(choice: Choice) => void} Take */
/** @typedef {{match: Match, step: Step, board: BoardView, take: Take, show: (all: HTMLElement[]) => void}} Asking */

/** A move is the stone's or the roll's own only if no walk and none of the others has come since. */
const SINCE = ["stone", "rolled", "turn", "special-throw", "special-throw-from", "card"];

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
  showDrawn(null, match.flow.ending === "won" ? match.seats[match.flow.seat] : undefined);
  const send = button(words("page.send-game"), host.send, { class: "other" });
  say(headline, reason, [button(words("page.play-again"), host.playAgain), send]);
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
  /** @type {Asking} */
  const asking = { match, step, board, take, show: (buttons) => say(headline, hint, buttons) };
  if (step.is_judged) askToJudge(asking, false);
  else if (flow.isChance) askToDraw(asking);
  else if (step.offers === "option") askForOption(asking);
  else if (step.offers === "seat") askForRival(asking);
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
  const exact = offers === "fall" && exactRoll(match.sitting.position().pawns[flow.seat]);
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
  const title = words(`step.${step.name}.${areSeveral ? "several" : "prompt"}`);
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

/** @param {Asking} asking @param {(choice: Choice, index: number) => (Node | string)[]} content */
function askFromList({ match, take, show }, content) {
  const attributes = { class: "other listed", dir: "auto" };
  show(match.flow.choices.map((choice, index) => button(content(choice, index), () => take(choice), attributes)));
}

/** @param {Asking} asking */
function askForOption(asking) {
  askFromList(asking, (_, index) => [asking.match.sitting.position().options[index]]);
}

/** @param {Asking} asking */
function askForRival(asking) {
  const { seats, sitting } = asking.match;
  askFromList(asking, ({ number = 0 }) => {
    const fields = { ...fieldsOf({ space: sitting.position().pawns[number - 1] }), other: seats[number - 1].name };
    return [portrait(seats[number - 1]), words("step.swap.choice", fields)];
  });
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
function offerOnBoard({ match, step, board, take }, choices) {
  board.targets.offer(
    choices.map((choice) => ({
      space: choice.space ?? "",
      title: words(`step.${step.name}.choice`, fieldsOf(choice)),
      take: () => take(choice),
      way: match.sitting.way(choice),
      tile: choice.color,
    })),
  );
}

/** @param {Asking} asking */
function askForSpace(asking) {
  const { match, step, take, show } = asking;
  const here = match.sitting.position().pawns[match.flow.seat];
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
