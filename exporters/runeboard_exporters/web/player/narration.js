// The log of a game, in plain sentences. As in the engine's narration.py.

import { TURN_LIMIT } from "./rules/flow.js";
import { GAMES } from "./rules/games.js";
/** @import { Match } from "./match.js" */
/** @import { Space } from "./rules/course.js" */
/** @import { EventKind, GameEvent } from "./rules/flow.js" */

/** @typedef {{seat: number, text: string, event: GameEvent | null}} Line */

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {Space} space */
export function placeName(space) {
  const label = space.label.trim().replace(/\s+/g, " ");
  if (label) return label;
  const words = [space.color, ["start", "end", "lair"].includes(space.kind) ? space.kind : "space"];
  const name = words.filter(Boolean).join(" ");
  return `${/^[aeiou]/.test(name) ? "an" : "a"} ${name}`;
}

/** @param {Match} match @param {GameEvent} event @returns {string} Empty if the event is not worth telling. */
export function sentence(match, event) {
  const { number = 0, color } = event;
  const space = event.space === undefined ? null : match.course.space(event.space);
  const place = space ? placeName(space) : "";
  const rules = match.course.rules;
  const isRest = rules.game !== "valhalla" && (space?.kind === "rest" || space?.kind === "lair");
  const isExact = rules.game === "valhalla" && rules.finish === "exact";
  /** @type {Record<EventKind, string>} */
  const deeds = {
    turn: "",
    served: "sits out a lost turn",
    stone: `draws ${color}`,
    rolled: `rolls ${number}`,
    stuck: "has nowhere to go, and stays",
    moved: `moves to ${place}`,
    sent: `is sent on to ${place}`,
    blocked: `stays, because ${place} is taken`,
    passage: "takes the secret passage",
    paid: "pays the Vikings a coin",
    coin: "finds a gold coin",
    hoard: "takes a coin from the Vikings' hoard",
    delayed: `loses a turn ${isRest ? "there" : "to the Kraken"}`,
    escaped: `rolls ${number}, and escapes the Kraken`,
    caught: `rolls ${number}, and loses a turn to the Kraken`,
    bought: "spends a coin on an extra turn",
    tile: `draws ${color}`,
    returned: `returns one ${color} tile to the bag`,
    "rolled-to-draw": `rolls ${number} to draw tiles`,
    "wrong-roll": `needs ${isExact ? "exactly" : "at most"} ${number}, and lays nothing`,
    laid: `lays ${color}`,
    "no-placement": "has no tile that fits",
  };
  return deeds[event.kind] && `${match.seats[event.seat].name} ${deeds[event.kind]}.`;
}

/** How the game ended, as a headline and a reason. @param {Match} match */
export function verdict(match) {
  const { ending, seat, turns } = match.flow;
  const { goal } = GAMES[match.course.rules.game];
  if (ending === "won") return [`${match.seats[seat].name} wins!`, `Reached ${goal} after ${counted(turns, "turn")}.`];
  if (ending === "unfinished") return ["Nobody wins", `The game is given up after ${counted(TURN_LIMIT, "turn")}.`];
  const reason = ending === "no-route" ? `has an open route to ${goal}` : "can lay any tile that is left";
  return ["It's a draw", `Nobody ${reason}.`];
}

/** The last lines of the log, oldest first. @param {Match} match @param {number} most */
export function recentLines(match, most) {
  /** @type {Line[]} */
  const lines = [];
  const events = match.flow.events;
  if (events.length <= most) {
    match.seats.forEach(({ name, stones }, seat) => {
      const text = `${name} draws ${stones.join(", then ")} for the order of play.`;
      if (stones.length) lines.push({ seat, text, event: null });
    });
  }
  events.slice(-most).forEach((event, index, recent) => {
    const previous = recent[index - 1];
    // Tiles come one at a time, but read better as one sentence.
    if (event.kind === "tile" && previous?.kind === "tile" && previous.seat === event.seat) {
      const line = lines[lines.length - 1];
      line.text = `${line.text.slice(0, -1)}, ${event.color}.`;
    } else if (event.kind !== "turn") lines.push({ seat: event.seat, text: sentence(match, event), event });
  });
  return lines;
}
