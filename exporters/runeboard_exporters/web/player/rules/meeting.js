// What happens when a pawn arrives where others stand. As in the engine's games/race/rules/arrival.py.

/** @import { Race } from "./pawns.js" */

/** Whether pawns meet on a space, and do not just share it. @param {Race} race @param {string} id */
export function isContested({ course, movement }, id) {
  const type = course.typeOn(id);
  const isSafe = course.space(id).kind === "end" || (type && (type.safe || type.stops || type.holds !== null));
  return movement.meeting !== "share" && !isSafe;
}

/** Settle a meeting. Nobody who is moved by one arrives. @param {Race} race */
export function isTurnedAway(race) {
  const { flow, pawns, movement, turn } = race;
  const space = race.here();
  const others = pawns.map((_, seat) => seat).filter((seat) => seat !== flow.seat && pawns[seat] === space);
  if (others.length === 0 || !isContested(race, space)) return false;
  if (movement.meeting === "return") {
    pawns[flow.seat] = turn.origin;
    flow.report("turned-away", { space: turn.origin, way: [space, turn.origin] });
    return true;
  }
  for (const other of others) {
    pawns[other] = movement.meeting === "swap" ? turn.origin : race.startOf(other);
    if (pawns[other] !== space) flow.report("displaced", { space: pawns[other], other, way: [space, pawns[other]] });
  }
  return false;
}
