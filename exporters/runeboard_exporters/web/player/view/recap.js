// With no pauses, a person's own roll and what came of it would be gone unseen. They stay here until the next.

import { cardFace, words } from "../guide.js";
import { isCard, linesOf } from "../narration.js";
import { byId, html, icon, portrait, sprite } from "./dom.js";
import { pictureOf } from "./pictures.js";
/** @import { Match } from "../match.js" */

/** The board shows these. */
const IN_PLAIN_SIGHT = ["moved", "laid", "returned", "replenished"];

/** A card or an option may end in a word. @param {string} text */
function withStop(text) {
  return /[\p{L}\p{N}]\u2069?$/u.test(text) ? `${text}.` : text;
}

/** @param {Match} match */
function ownEvents({ flow, ownDrawAt }) {
  const since = ownDrawAt === null ? [] : flow.events.slice(ownDrawAt);
  const end = since.findIndex(({ kind }) => kind === "turn");
  // While the turn lasts, its card lies on the table.
  const events = end < 0 ? since.filter((event) => !isCard(event)) : since.slice(0, end);
  return { events: events.filter(({ kind }) => !IN_PLAIN_SIGHT.includes(kind)), isPast: end >= 0 };
}

/** @param {Match | null} match */
export function showRecap(match) {
  const holder = byId("recap", HTMLElement);
  const { events, isPast } = match ? ownEvents(match) : { events: [], isPast: false };
  holder.hidden = events.length === 0;
  if (!match || holder.hidden) return holder.replaceChildren();
  const sentences = linesOf(match, events).map(({ text }) => withStop(text));
  const card = events.filter(isCard).pop();
  const drawn = isCard(events[0]) ? null : pictureOf(events[0]);
  const face = card && html("span", { class: "face" }, icon(sprite(cardFace(card).picture)));
  const pictures = [drawn, face].flatMap((each) => each ?? []);
  if (pictures.length === 0) pictures.push(portrait(match.seats[events[0].seat]));
  // An old roll must not look like the answer to the question below it.
  const when = isPast ? [html("span", { class: "when" }, words("page.last-turn")), " "] : [];
  holder.replaceChildren(...pictures, html("p", {}, ...when, sentences.join(" ")));
}
