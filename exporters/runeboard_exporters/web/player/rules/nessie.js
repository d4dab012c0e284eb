// How a turn of Nessie's Maze begins: with a stone. As in the engine's games/nessie/rules.py.

/** @import { NessieRules } from "./course.js" */
/** @import { Movement } from "./pawns.js" */

/** @param {NessieRules} rules @returns {Movement} */
export function byStone(rules) {
  return {
    coins: rules.coins,
    pawnsBlock: true,
    finish: "any",
    meeting: "share",
    answerRate: rules.answer_rate,
    askDraw: (race) => race.flow.askBag("stone", rules.bag),
    open(race, { color = "red" }) {
      race.flow.report("stone", { color });
      if (!race.isHeld(color)) race.moveToColor({ color, times: 1, isWild: false }, false);
    },
  };
}
