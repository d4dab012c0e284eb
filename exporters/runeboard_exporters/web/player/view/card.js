// The card that was drawn last. Its answer stays hidden until somebody wants it, or it has been judged.
import { cardFace, words } from "../guide.js";
import { byId, html, icon, sprite } from "./dom.js";

/** @import { GameEvent, Particulars } from "../rules/flow.js" */

/** @param {Particulars | null} card @param {boolean} showsAnswer */
export function showCard(card, showsAnswer = false) {
  const holder = byId("card", HTMLElement);
  holder.hidden = card === null;
  holder.classList.remove("spent");
  if (card === null) return;
  const { deck, text, rule, answer, picture } = cardFace(card);
  const lines = { deck, text, rule, answer: showsAnswer && answer ? words("step.answer.revealed", { answer }) : "" };
  const shown = Object.entries(lines).filter(([, line]) => line);
  const paragraphs = shown.map(([name, line]) => html("p", { class: name, dir: "auto" }, line));
  holder.replaceChildren(icon(sprite(picture)), html("div", {}, ...paragraphs));
}

/** Show the card that is on the table after one of a game's events. @param {GameEvent[]} events @param {number} at */
export function showCardAfter(events, at) {
  let isJudged = false;
  for (; at >= 0 && !["card", "stone", "rolled"].includes(events[at].kind); at--) {
    isJudged ||= ["right", "wrong"].includes(events[at].kind);
  }
  showCard(events[at]?.kind === "card" ? events[at] : null, isJudged);
}
