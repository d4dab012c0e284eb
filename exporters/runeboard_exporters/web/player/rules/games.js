// The games that the player knows, and the one place that tells them apart.
import { PawnBot, tileCost } from "./bots.js";
import { byRoll } from "./dice.js";
import { byStone } from "./nessie.js";
import { Race } from "./pawns.js";
import { Quest } from "./valhalla.js";

/** @import { Course } from "./course.js" */
/** @import { Choice, State } from "./flow.js" */
/** @typedef {{cost: (choice: Choice) => number}} Bot */

/**
 * A new game, waiting at its first step.
 * @param {Course} course @param {number} players @returns {{state: State, newBot: () => Bot}}
 */
export function begin(course, players) {
  const rules = course.rules;
  if (rules.game === "valhalla") {
    const quest = new Quest(course, players, rules);
    return { state: quest, newBot: () => ({ cost: (choice) => tileCost(quest, choice) }) };
  }
  const race = new Race(course, players, rules.game === "nessie" ? byStone(rules) : byRoll(rules));
  return { state: race, newBot: () => new PawnBot(race) };
}
