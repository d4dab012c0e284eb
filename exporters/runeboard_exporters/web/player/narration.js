// The log of a game, in the same sentences as the engine's play/narration.py.
import { exactRoll, fieldsOf, guide, listed, words } from "./guide.js";

/** @import { Match } from "./match.js" */
/** @import { GameEvent } from "./sitting.js" */
/** @typedef {{seat: number, text: string, event: GameEvent | null}} Line */

/** @param {GameEvent} event */
export function isTold(event) {
  return guide.told[event.kind] !== "never";
}

/** @param {GameEvent | undefined} previous @param {GameEvent} event */
function joins(previous, event) {
  return previous?.kind === event.kind && previous.seat === event.seat && guide.told[event.kind] === "together";
}

/**
 * The sentence that tells an event best. The rules know no snakes, and no reason for a useless roll.
 * @param {GameEvent} event @param {GameEvent} [before] @returns {{name: string, number?: number}}
 */
function retold({ kind, space, number }, before) {
  const isJump = kind.startsWith("sent") && /^(moved|sent)/.test(before?.kind ?? "");
  const climber = isJump && guide.climbers.find(([from, to]) => from === before?.space && to === space);
  if (climber) return { name: climber[2] };
  const roll = before?.kind === "rolled" ? (before.number ?? 0) : 0;
  if (kind === "moved-back" && roll > 0) return { name: "bounced" };
  const needed = kind === "stuck" && exactRoll(space);
  return needed && needed < roll ? { name: "overshot", number: needed } : { name: kind, number };
}

/** @param {Match} match @param {GameEvent[]} events One, or several that are told together. */
export function sentence(match, events) {
  const { seat, other } = events[0];
  const { name, number } = retold(events[0], match.flow.events[match.flow.events.lastIndexOf(events[0]) - 1]);
  const colors = listed(events.map((event) => fieldsOf(event).color ?? ""));
  const names = { who: match.seats[seat].name, other: match.seats[other ?? seat].name, colors };
  return words(`log.${name}`, Object.assign(names, fieldsOf(events[0]), { number }));
}

/** An event, after those before it that make one sentence with it. @param {Match} match @param {GameEvent} event */
export function toldWith({ flow: { events } }, event) {
  const end = events.lastIndexOf(event);
  let start = end;
  while (start > 0 && joins(events[start - 1], events[start])) start -= 1;
  return events.slice(start, end + 1);
}

/** How the game ended, as a headline and a reason. @param {Match} match */
export function verdict(match) {
  const { ending, seat, turns, events } = match.flow;
  const cause = events[events.length - 1].kind === "winning-effect" ? "won-otherwise" : ending;
  const fields = { who: match.seats[seat].name, count: turns };
  return [words(`ending.${ending}.headline`, fields), words(`ending.${cause}.reason`, fields)];
}

/** Who drew what for the order of play, if anybody did. @param {Match} match */
function seatingStory({ seats }) {
  const draws = seats
    .filter((seat) => seat.stones.length)
    .map(({ name, stones }) => {
      const named = stones.map((color) => words("seating.stone", fieldsOf({ color })));
      return words("seating.draw", { who: name, stones: named.join(words("grammar.then")) });
    });
  return draws.length ? words("seating.story", { draws: listed(draws) }) : "";
}

/** @param {Match} match @param {GameEvent[]} events @returns {Line[]} */
export function linesOf(match, events) {
  /** @type {GameEvent[][]} */
  const runs = [];
  events.forEach((event, index) => {
    if (joins(events[index - 1], event)) runs[runs.length - 1].push(event);
    else if (isTold(event)) runs.push([event]);
  });
  return runs.map((run) => ({ seat: run[0].seat, text: sentence(match, run), event: run[0] }));
}

/** The last lines of the log, oldest first. @param {Match} match @param {number} most */
export function recentLines(match, most) {
  const { events, ending, seat } = match.flow;
  const lines = linesOf(match, events.slice(-most));
  const story = events.length <= most ? seatingStory(match) : "";
  if (story) lines.unshift({ seat: 0, text: story, event: null });
  if (ending) lines.push({ seat, text: verdict(match)[1], event: null });
  return lines;
}
