// With no pauses, a person's own roll and what came of it would be gone unseen. They stay here until the next.

import { linesOf } from "../narration.js";
import { byId, html, portrait } from "./dom.js";
import { pictureOf } from "./pictures.js";
/** @import { Match } from "../match.js" */

/** The board shows these. */
const IN_PLAIN_SIGHT = ["moved", "laid", "returned"];

/** @param {Match} match */
function ownEvents({ flow, ownDrawAt }) {
  const since = ownDrawAt === null ? [] : flow.events.slice(ownDrawAt);
  const end = since.findIndex(({ kind }) => kind === "turn");
  // While the turn lasts, its card lies on the table.
  const events = end < 0 ? since.filter(({ kind }) => kind !== "card") : since.slice(0, end);
  return events.filter(({ kind }) => !IN_PLAIN_SIGHT.includes(kind));
}

/** @param {Match | null} match */
export function showRecap(match) {
  const [holder, events] = [byId("recap", HTMLElement), match ? ownEvents(match) : []];
  holder.hidden = events.length === 0;
  if (!match || holder.hidden) return;
  const sentences = linesOf(match, events).map(({ text }) => text);
  const picture = pictureOf(events[0]) ?? portrait(match.seats[events[0].seat]);
  holder.replaceChildren(picture, html("p", {}, sentences.join(" ")));
}
