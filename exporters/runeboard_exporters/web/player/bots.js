// The page's bot. It looks one move ahead, which is quick on any board and beatable by a child.

import { distances } from "./rules/course.js";
import { Race } from "./rules/pawns.js";
import { seaHazard } from "./rules/valhalla.js";
/** @import { Color, Course, Space } from "./rules/course.js" */
/** @import { Choice } from "./rules/flow.js" */
/** @import { Quest } from "./rules/valhalla.js" */

/** About how many spaces a turn is worth. */
const TURN = 4;
const FAR = 1e6;

/** @param {Space["hazard"]} hazard */
function delay(hazard) {
  return hazard === "kraken" ? TURN : hazard === "danger" ? 0.8 * TURN : 0;
}

export class Bot {
  /** @param {Course} course */
  constructor(course) {
    /** @type {Map<string, string[]>} */
    const behind = new Map(course.spaces.map((space) => [space.id, []]));
    for (const { id, kind, target, neighbors, exits } of course.spaces) {
      const jumps = kind !== "goto" ? exits : target === null ? [] : [target];
      for (const other of neighbors.concat(jumps)) behind.get(other)?.push(id);
    }
    this.stepsToEnd = distances(course.ends, (id) => behind.get(id) ?? []);
  }

  /** The alternative that looks best at a decision. @param {Race | Quest} state */
  choose(state) {
    const choices = state.flow.choices;
    const costs = choices.map((each) => (state instanceof Race ? this.pawnCost(state, each) : tileCost(state, each)));
    return choices[costs.indexOf(costs.reduce((lowest, cost) => Math.min(lowest, cost)))];
  }

  /** @param {Race} race @param {Choice} choice */
  pawnCost(race, choice) {
    const { step, space = "", accept } = choice;
    if (step === "move") return this.costOfLandingOn(race, space);
    if (step === "passage") return this.costOfEndingOn(race, space);
    if (step === "buy") return accept ? 0 : 1;
    if (!accept) return this.costOfEndingOn(race, race.boundFor);
    return (this.stepsToEnd.get(race.landing) ?? FAR) + TURN;
  }

  /** @param {Race} race @param {string} id */
  costOfEndingOn(race, id) {
    const { kind, hazard } = race.course.space(id);
    if (kind === "end") return -FAR;
    const gain = kind === "coin" && race.stack > 0 ? TURN : 0;
    return (this.stepsToEnd.get(id) ?? FAR) + delay(kind === "rest" || kind === "lair" ? "kraken" : hazard) - gain;
  }

  /** @param {Race} race @param {string} id */
  costOfLandingOn(race, id) {
    const { kind, target, exits } = race.course.space(id);
    const isFree = (/** @type {string} */ other) => other === race.here() || !race.isTaken(other);
    if (kind === "goto") return this.costOfEndingOn(race, target !== null && isFree(target) ? target : id);
    return Math.min(...[id].concat(exits.filter(isFree)).map((other) => this.costOfEndingOn(race, other)));
  }
}

/** A small hand must keep a color that can be laid, or it never lays. @param {Quest} quest @param {Color} color */
function useOf({ paths, flow: { seat } }, color) {
  const places = paths.placements(seat, [color]);
  const needed = paths.need(seat);
  return places.some(({ space }) => paths.distance(seat, space) === needed) ? 2 : Math.min(places.length, 1);
}

/** Head for the nearest end, with a color that the hand can follow. @param {Quest} quest @param {Choice} choice */
function tileCost(quest, choice) {
  const { space, color = "red" } = choice;
  const hand = quest.hands[quest.flow.seat];
  const plenty = 1 - 1 / (hand[color] ?? 1);
  if (space === undefined) return plenty ? -plenty : useOf(quest, color);
  const canGoOn = (quest.rules.follows[color] ?? []).some((next) => hand[next]);
  const tiles = Math.min(quest.paths.distance(quest.flow.seat, space), FAR);
  // Never enough to leave the shortest route: tiles that do not shorten it may be laid for ever.
  const hazard = delay(seaHazard(quest.course.space(space))) / TURN;
  return tiles + 0.5 * hazard - (canGoOn ? 0.2 : 0) - 0.1 * plenty;
}
