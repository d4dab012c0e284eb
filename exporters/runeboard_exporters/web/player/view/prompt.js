// The card that says what is happening, and asks people what to do.

import { counted, placeName, verdict } from "../narration.js";
import { colorsIn } from "../rules/course.js";
import { Race } from "../rules/pawns.js";
import { tilesIn } from "../rules/valhalla.js";
import { oneDie, twoDice } from "./dice.js";
import { button, byId, html, icon, portrait, sprite } from "./dom.js";
/** @import { Match, Seat } from "../match.js" */
/** @import { Color } from "../rules/course.js" */
/** @import { Choice, GameEvent } from "../rules/flow.js" */
/** @import { Quest } from "../rules/valhalla.js" */
/** @import { Host } from "../table.js" */
/** @import { BoardView } from "./board.js" */

/** @typedef {(choice: Choice) => void} Take */

/** The event that the card's picture shows. @type {GameEvent | null} */
let pictured = null;

/** @param {string} headline @param {string} hint @param {HTMLElement[]} buttons */
export function say(headline, hint, buttons = []) {
  byId("headline", HTMLElement).textContent = headline;
  byId("hint", HTMLElement).textContent = hint;
  byId("actions", HTMLElement).replaceChildren(...buttons);
}

/** @param {GameEvent} event */
function pictureOf({ kind, color, number = 0 }) {
  if (kind === "stone") return icon(sprite(`stone-${color}`));
  if (kind === "rolled" || kind === "rolled-to-draw") return oneDie(number);
  if (kind === "escaped" || kind === "caught") return twoDice(number);
  if (["coin", "hoard", "paid", "bought"].includes(kind)) return icon(sprite("coin"));
  if (kind === "served" || kind === "delayed") return icon(sprite("hourglass"));
  return color ? icon(sprite(`tile-square-${color}`, 9)) : null;
}

/** Show an event's stone, dice or coin, or else the player. @param {GameEvent | null} event @param {Seat} [seat] */
export function showDrawn(event, seat) {
  if (event && event === pictured) return;
  const picture = event && pictureOf(event);
  // The stone or the roll stays in view while the pawn walks.
  if (event?.kind === "moved" && pictured) return;
  pictured = picture ? event : null;
  picture?.classList.add("tumbling");
  byId("drawn", HTMLElement).replaceChildren(picture ?? (seat ? portrait(seat) : ""));
}

/** Keep the keyboard on the game, unless it is being used for something else. */
function focusFirstControl() {
  if (document.activeElement !== document.body || document.querySelector("dialog[open]")) return;
  // To someone who taps, a focused space would look like advice.
  if (document.body.dataset.input === "pointer") return;
  const control = document.querySelector(".target") ?? document.querySelector("#actions button:enabled");
  if (control instanceof HTMLElement || control instanceof SVGElement) control.focus({ preventScroll: true });
}

/** @param {Match} match @param {Host} host */
export function showEnd(match, host) {
  const [headline, reason] = verdict(match);
  showDrawn(null, match.flow.ending === "won" ? match.seats[match.flow.seat] : undefined);
  say(headline, reason, [button("Play again", host.playAgain), button("Send game", host.send, { class: "other" })]);
  focusFirstControl();
}

/**
 * Offer the alternatives of the step that a person has to take.
 * @param {Match} match @param {BoardView} board @param {Take} take
 */
export function ask(match, board, take) {
  const { state, flow } = match;
  const seat = match.seats[flow.seat];
  const drawn = [...flow.events].reverse().find(({ kind }) => ["stone", "rolled", "turn"].includes(kind));
  const isAboutDrawn = (flow.step === "move" || flow.step === "lay") && drawn;
  showDrawn(isAboutDrawn ? drawn : null, seat);
  if (flow.weights) askToDraw(match, take);
  else if (state instanceof Race) askAboutPawn(match, state, board, take, drawn);
  else if (flow.step === "discard") askToDiscard(match, state, take);
  else askToLay(match, state, board, take, null);
  board.lookAt(match);
  focusFirstControl();
}

/** @param {Match} match @param {Take} take */
function askToDraw(match, take) {
  const { step, seat } = match.flow;
  const name = match.seats[seat].name;
  /** @type {(label: string, picture: SVGElement) => HTMLElement[]} */
  const draw = (label, picture) => [button([picture, label], () => take(match.suggest()))];
  if (step === "stone") {
    const isOpening = match.actions.length === 0 && match.seats[seat].stones.length > 0;
    const hint = isOpening ? "You drew the highest rune, so you begin." : "Which color will it be?";
    say(`Your turn, ${name}`, hint, draw("Draw a stone", icon(sprite("bag"))));
  } else if (step === "escape") {
    const hint = `Roll ${match.course.rules.kraken_escape} or less with two dice, or lose a turn.`;
    say(`The Kraken is near, ${name}!`, hint, draw("Roll to escape", twoDice(7)));
  } else if (match.state instanceof Race) say(`Your turn, ${name}`, "", draw("Roll the die", oneDie(5)));
  else {
    const need = match.state.paths.need(seat);
    const hint = need < Infinity ? `Valhalla is ${counted(need, "tile")} away.` : "Your way to Valhalla is shut.";
    if (step === "roll-to-draw") say(`Your turn, ${name}`, hint, draw("Roll to draw tiles", oneDie(5)));
    else say(`Roll again, ${name}`, hint, draw("Roll to lay tiles", oneDie(3)));
  }
}

/** @param {Match} match @param {Race} race @param {BoardView} board @param {Take} take @param {GameEvent} [drawn] */
function askAboutPawn(match, race, board, take, drawn) {
  const { step, seat, choices } = match.flow;
  const name = match.seats[seat].name;
  /** @type {(yes: string, no: string) => HTMLElement[]} */
  const yesOrNo = (yes, no) => [
    button([icon(sprite("coin")), yes], () => take({ step: choices[0].step, accept: true })),
    button(no, () => take({ step: choices[0].step, accept: false }), { class: "other" }),
  ];
  if (step === "buy") say(`Another turn, ${name}?`, "It costs one gold coin.", yesOrNo("Buy a turn", "Keep it"));
  else if (step === "pay") {
    const hint = `A coin spares you ${placeName(race.course.space(race.boundFor))}.`;
    say(`Pay the Vikings, ${name}?`, hint, yesOrNo("Pay a coin", "Don't pay"));
  } else {
    if (step === "passage") {
      const stay = button("Stay here", () => take({ step, space: race.here() }), { class: "other" });
      say("A secret passage!", "Choose a glowing way out, or stay.", [stay]);
    } else {
      const deed = drawn?.color ? `drew ${drawn.color}` : `rolled ${drawn?.number}`;
      say(`${name} ${deed}`, "Choose a glowing space.");
    }
    board.offer(
      choices.map((choice) => {
        const space = choice.space ?? "";
        return { space, take: () => take(choice), way: step === "move" ? race.way(space) : [space] };
      }),
    );
  }
}

/** A button for each color in the hand. @param {Quest} quest @param {(color: Color) => void} choose */
function handButtons(quest, choose) {
  const hand = quest.hands[quest.flow.seat];
  return colorsIn(hand).map((color) => {
    const content = [icon(sprite(`tile-square-${color}`)), html("b", {}, String(hand[color]))];
    const attributes = { class: "hand", "data-color": color, "aria-label": counted(hand[color] ?? 0, `${color} tile`) };
    const element = button(content, () => choose(color), attributes);
    element.disabled = !quest.flow.choices.some((choice) => choice.color === color);
    return element;
  });
}

/** @param {Match} match @param {Quest} quest @param {Take} take */
function askToDiscard(match, quest, take) {
  const extra = tilesIn(quest.hands[match.flow.seat]) - quest.rules.hand_limit;
  const buttons = handButtons(quest, (color) => take({ step: "discard", color }));
  say(`Too many tiles, ${match.seats[match.flow.seat].name}`, `Put ${extra} back in the bag.`, buttons);
}

/**
 * @param {Match} match @param {Quest} quest @param {BoardView} board @param {Take} take
 * @param {Color | null} chosen
 */
function askToLay(match, quest, board, take, chosen) {
  const { seat, choices } = match.flow;
  // Begin with a color that fits on the space nearest to an end, so that the way forward is never hidden.
  const away = (/** @type {Choice} */ choice) => quest.paths.distance(seat, choice.space ?? "");
  const color = chosen ?? choices.reduce((best, choice) => (away(choice) < away(best) ? choice : best)).color;
  const buttons = handButtons(quest, (other) => {
    askToLay(match, quest, board, take, other);
    board.lookAt(match);
    focusFirstControl();
  });
  for (const each of buttons) each.setAttribute("aria-pressed", String(each.dataset.color === color));
  const task = quest.isFirstTurn() ? "lay your first tile" : `lay ${counted(quest.toLay, "tile")}`;
  say(`${match.seats[seat].name}, ${task}`, "Pick a color, then a space.", buttons);
  const fitting = choices.filter((choice) => choice.color === color);
  board.offer(fitting.map((choice) => ({ space: choice.space ?? "", tile: color, take: () => take(choice) })));
}
