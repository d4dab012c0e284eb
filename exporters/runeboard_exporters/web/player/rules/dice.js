// How a roll moves a pawn. As in the engine's games/dice/rules.py.

import { die } from "./flow.js";
/** @import { Course, DiceRules } from "./course.js" */
/** @import { Movement, Trail } from "./pawns.js" */

/** @param {DiceRules} rules @returns {Movement} */
export function byRoll(rules) {
  return {
    coins: 0,
    pawnsBlock: false,
    askDraw: (flow) => flow.askDice("roll", die(rules.die)),
    listMoves: (race, roll) => walk(race.course, race.here(), roll.number ?? 0, rules.finish === "any"),
  };
}

/**
 * The last space of every walk of `roll` links that never steps straight back.
 * @param {Course} course @param {string} origin @param {number} roll @param {boolean} mayStopEarly
 */
function walk(course, origin, roll, mayStopEarly) {
  /** @type {Map<string, Trail>} */
  const moves = new Map();
  /** @type {Map<string, Trail[]>} */
  let front = new Map([[origin, [{ space: origin, from: null }]]]);
  for (let step = 1; step <= roll; step++) {
    front = stepForward(course, front);
    front.forEach((trails, space) => {
      const mayStop = step === roll || (mayStopEarly && course.space(space).kind === "end");
      if (mayStop && !moves.has(space)) moves.set(space, trails[0]);
    });
  }
  return moves;
}

/** Take every walk one link further. @param {Course} course @param {Map<string, Trail[]>} front */
function stepForward(course, front) {
  /** @type {Map<string, Trail[]>} */
  const reached = new Map();
  front.forEach((trails, id) => {
    if (course.space(id).kind === "end") return;
    for (const space of course.space(id).neighbors) {
      const from = trails.find((trail) => trail.from?.space !== space);
      const kept = reached.get(space) ?? [];
      // Between them, two walks from different sides may go on in every direction.
      if (from && kept.length < 2) reached.set(space, kept.concat({ space, from }));
    }
  });
  return reached;
}
