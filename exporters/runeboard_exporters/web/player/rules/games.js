// The games that the player knows. As in the engine's games/table.py.

import { byRoll } from "./dice.js";
import { byStone } from "./nessie.js";
import { Race } from "./pawns.js";
import { Quest } from "./valhalla.js";
/** @import { Course } from "./course.js" */

export const GAMES = {
  nessie: { mostPlayers: 4, goal: "the Grotto" },
  valhalla: { mostPlayers: 2, goal: "Valhalla" },
  dice: { mostPlayers: 6, goal: "the finish" },
};

/** A new game, waiting at its first step. @param {Course} course @param {number} players */
export function begin(course, players) {
  const rules = course.rules;
  if (rules.game === "valhalla") return new Quest(course, players, rules);
  return new Race(course, players, rules.game === "nessie" ? byStone(rules) : byRoll(rules));
}

/** Why a board with errors cannot be played at all, or "". @param {Course} course */
export function obstacle(course) {
  if (course.starts.length === 0) return "The board has no start space.";
  if (course.rules.game === "nessie" && !Object.values(course.rules.bag).some(Boolean)) return "The bag has no stones.";
  return "";
}
