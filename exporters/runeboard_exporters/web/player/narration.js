// The log of a game. As in the engine's play/narration.py, each event is one sentence of the catalog.
import { fieldsOf, guide, listed, stepNamed, words } from "./guide.js";

/** @import { Fields } from "./guide.js" */
/** @import { Match } from "./match.js" */
/** @import { GameEvent } from "./sitting.js" */
/** @typedef {{seat: number, text: string, event: GameEvent | null}} Line */

/** Why time is up is told as part of the ending. @param {GameEvent} event */
export function isTold(event) {
  return event.told !== "never" && !event.endsTime;
}

/** In the form that suits this game. @param {string} key @param {Fields} fields */
function worded(key, fields) {
  return words(guide.stand_ins[key] ?? key, { ...guide.constants, ...fields });
}

/** Whether it puts a card on the table, face up. @param {GameEvent} event */
export function isCard(event) {
  return event.deck !== undefined;
}

/** @param {GameEvent | undefined} previous @param {GameEvent} event */
function joins(previous, event) {
  return previous?.kind === event.kind && previous.seat === event.seat && event.told === "together";
}

/** @param {Match} match @param {GameEvent[]} events One, or several that are told together. */
export function sentence({ seats }, events) {
  const { kind, seat, other, fields } = events[events.length - 1];
  const colors = listed(events.map((event) => String(event.fields.color)));
  const names = { who: seats[seat].name, other: seats[other ?? seat].name };
  return worded(`log.${kind}${fields.suffix ?? ""}`, { ...fields, colors, ...names });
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
  const { ending, variant, best, turns } = match.flow;
  const cause = causeOfEnd(match);
  const fields = {
    who: listed(best.map((seat) => match.seats[seat].name)),
    count: turns,
    why: cause ? sentence(match, [cause]) : words("log.called-time"),
    number: match.sitting.position().tokens[best[0]][guide.tokens.findIndex((id) => id === guide.family.score)],
  };
  return [words(`ending.${ending}.headline`, fields), worded(`ending.${ending}${variant}.reason`, fields)];
}

/** The event by which time is up, if it is. @param {Match} match */
export function causeOfEnd({ flow }) {
  return flow.events.find(({ endsTime }) => endsTime);
}

/**
 * Why a throw or a card moves others of the player's pawns, but not this one. As in the engine's play/prompts.py.
 * @param {Match} match @param {string} space
 */
export function whyItStays({ sitting, flow, actions }, space) {
  const [{ enter, must_enter }, start] = [guide.family, sitting.starts[flow.seat]];
  const thrown = actions.filter(({ step }) => stepNamed(step).mark).pop()?.number ?? NaN;
  if (space === start && enter.length && !enter.includes(thrown)) return worded("refusal.enter", {});
  const doorsteps = new Map(guide.doorsteps).get(start) ?? [];
  if (must_enter && sitting.pawnsOf(flow.seat).includes(start) && ![...guide.ends, ...doorsteps].includes(space)) {
    const origins = flow.choices.map((choice) => choice.from ?? choice.space ?? "");
    if (origins.every((origin) => origin === start)) return words("refusal.must-enter");
    if (origins.every((origin) => doorsteps.includes(origin))) return words("refusal.make-way");
  }
  return words("refusal.pawn-stays");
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
