// How a stone moves a pawn. As in the engine's games/nessie/rules.py.

/** @import { NessieRules } from "./course.js" */
/** @import { Movement, Trail } from "./pawns.js" */

/** @param {NessieRules} rules @returns {Movement} */
export function byStone(rules) {
  return {
    coins: rules.coins,
    pawnsBlock: true,
    askDraw: (flow) => flow.askBag("stone", rules.bag),
    listMoves: firstVacantSpaces,
  };
}

/** The first vacant space of the stone's color along every way. @type {Movement["listMoves"]} */
function firstVacantSpaces(race, stone) {
  const moves = new Map();
  const seen = new Set([race.here()]);
  /** @type {Trail[]} */
  const queue = [{ space: race.here(), from: null }];
  for (let head = 0; head < queue.length; head++) {
    for (const space of race.course.space(queue[head].space).neighbors) {
      if (seen.has(space)) continue;
      seen.add(space);
      const trail = { space, from: queue[head] };
      if (race.course.space(space).color === stone.color && !race.isTaken(space)) moves.set(space, trail);
      else queue.push(trail);
    }
  }
  return moves;
}
