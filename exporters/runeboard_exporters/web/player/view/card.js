// The card that was drawn or played last. Its answer stays hidden until somebody wants it, or it has been judged.
import { cardFace, words } from "../guide.js";
import { isCard } from "../narration.js";
import { byId, html, icon, sprite } from "./dom.js";

/** @import { Match, Seat } from "../match.js" */
/** @import { Particulars } from "../sitting.js" */

/** @param {Particulars | null} card @param {Seat} [owner] @param {boolean} showsAnswer */
export function showCard(card, owner, showsAnswer = false) {
  const holder = byId("card", HTMLElement);
  holder.hidden = card === null;
  holder.classList.remove("spent");
  if (card === null) return holder.replaceChildren();
  const { deck, text, rule, answer, picture } = cardFace(card);
  const revealed = showsAnswer && answer ? words("step.answer.revealed", { answer }) : "";
  const lines = { deck: [owner?.name, deck].filter(Boolean).join(" · "), text, rule, answer: revealed };
  const shown = Object.entries(lines).filter(([, line]) => line);
  const paragraphs = shown.map(([name, line]) => html("p", { class: name, dir: "auto" }, line));
  holder.replaceChildren(icon(sprite(picture)), html("div", {}, ...paragraphs));
  scrollToNews();
}

/** On a card that is too long for its room, that is the answer, or else the beginning. */
function scrollToNews() {
  const holder = byId("card", HTMLElement);
  const answer = holder.querySelector(".answer");
  holder.scrollTop = answer instanceof HTMLElement ? answer.offsetTop : 0;
}

/** The card's room changes with all that stands around it. */
export function keepAnswerInView() {
  const holder = byId("card", HTMLElement);
  new ResizeObserver(() => holder.querySelector(".answer") && scrollToNews()).observe(holder);
}

/**
 * Show the card that is on the table after one of a game's events.
 * @param {Match} match @param {number} at
 * @param {boolean} sparesBots Whether a card that a bot has dealt with is left to the log.
 */
export function showCardAfter({ flow: { events }, seats }, at, sparesBots = false) {
  let isJudged = false;
  for (; at >= 0 && !isCard(events[at]) && !["stone", "rolled"].includes(events[at].kind); at--) {
    isJudged ||= ["right", "wrong"].includes(events[at].kind);
  }
  const owner = at >= 0 && isCard(events[at]) ? seats[events[at].seat] : null;
  if (!owner || (sparesBots && owner.controller !== "human")) showCard(null);
  else showCard(events[at], owner, isJudged);
}
