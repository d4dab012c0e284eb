// Hands of cards. A secret one is put into the page only when its holder has asked to see it.

import { cardFace, guide, listed, words } from "../guide.js";
import { button, byId, html, icon, portrait, sprite } from "./dom.js";
import { focusGame } from "./focus.js";
/** @import { Match } from "../match.js" */
/** @import { Particulars } from "../sitting.js" */
/** @import { Asking } from "./prompt.js" */

/** The seats whose cards all at the screen may see: a team's, or those of the only person. @param {Match} match */
function openSeats({ seats, sitting }) {
  const people = sitting.seats.filter((seat) => seats[seat].controller === "human");
  if (guide.family.hand === 0) return [];
  return guide.family.team ? sitting.seats : people.length === 1 ? people : [];
}

/** Without the answer, if it has a question. @param {Particulars} card */
function faceOf(card) {
  const { text, rule, picture } = cardFace(card);
  const lines = [html("b", {}, text), ...(rule ? [" ", html("small", {}, rule)] : [])];
  return [icon(sprite(picture)), html("span", { dir: "auto" }, ...lines)];
}

/** @param {Asking} asking */
export function askForCard(asking) {
  const { match, show } = asking;
  const { seat, events } = match.flow;
  if (openSeats(match).includes(seat)) return offerHand(asking);
  const fields = { who: match.seats[seat].name };
  const hasIt = events.filter(({ kind }) => kind === "turn").slice(-2, -1)[0]?.seat === seat;
  const reveal = () => {
    offerHand(asking);
    focusGame();
  };
  const uncover = button([icon(sprite("deck")), words("table.show-hand")], reveal);
  return show([uncover], words("table.look-away"), words(hasIt ? "table.turn" : "table.pass", fields));
}

/** @param {Asking} asking */
function offerHand({ match, take, show }) {
  const { seat, choices } = match.flow;
  const cards = match.sitting.position().cards[seat];
  const choiceOf = (/** @type {Particulars} */ card) => choices.find(({ number }) => number === card.number);
  const [isForced, why] = [!cards.every(choiceOf), words("step.play.forced")];
  const buttons = cards.map((card, index) => {
    const choice = choiceOf(card);
    const explain = () => byId("hint", HTMLElement).replaceChildren(html("strong", {}, why));
    const mark = isForced && choice ? [html("em", {}, words("table.forced")), " "] : [];
    return button([...mark, ...faceOf(card)], choice ? () => take(choice) : explain, {
      class: "playing-card",
      ...(index < 9 ? { "data-key": index + 1 } : {}),
      ...(choice ? {} : { "aria-disabled": "true", tabindex: -1, title: why }),
    });
  });
  show(buttons, isForced ? why : undefined);
}

/** Small beside the board, and in full in their dialog. @param {Match} match */
export function showOpenHands(match) {
  const [strip, { cards }] = [byId("hands", HTMLButtonElement), match.sitting.position()];
  const hands = openSeats(match).map((seat) => ({ seat, holder: match.seats[seat], hand: cards[seat] }));
  strip.hidden = hands.length === 0;
  strip.dataset.count = String(hands.length);
  const small = hands.map(({ seat, holder, hand }) => {
    const label = `${words("table.hand", { who: holder.name })}: ${listed(hand.map((card) => cardFace(card).text))}`;
    const pictures = hand.map((card) => html("span", { class: "face" }, icon(sprite(cardFace(card).picture))));
    const isCurrent = String(seat === match.flow.seat && !match.flow.ending);
    const attributes = { role: "img", "aria-label": label, title: label, "aria-current": isCurrent };
    return html("span", attributes, portrait(holder), ...pictures);
  });
  const full = hands.flatMap(({ holder, hand }) => [
    html("h3", {}, portrait(holder), html("span", {}, words("table.hand", { who: holder.name }))),
    html("ul", {}, ...hand.map((card) => html("li", { class: "playing-card" }, ...faceOf(card)))),
  ]);
  strip.replaceChildren(...small);
  byId("open-hands", HTMLElement).replaceChildren(...full);
}
