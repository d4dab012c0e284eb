// The page's bots. They look one move ahead, which is quick on any board and beatable by a child.
import { distances } from "./course.js";
import { outlookOn } from "./effects.js";

/** @import { Color } from "./course.js" */
/** @import { Choice } from "./flow.js" */
/** @import { Race } from "./pawns.js" */
/** @import { Quest } from "./valhalla.js" */

/** About how many spaces a turn is worth. */
const TURN = 4;
const FAR = 1e6;

export class PawnBot {
  /** @param {Race} race */
  constructor(race) {
    this.race = race;
    /** @type {Map<string, string[]>} */
    const behind = new Map(race.course.spaces.map((space) => [space.id, []]));
    for (const { id, neighbors } of race.course.spaces) {
      for (const other of neighbors.concat(this.jumpsFrom(id))) behind.get(other)?.push(id);
    }
    this.stepsToEnd = distances(race.course.ends, (id) => behind.get(id) ?? []);
  }

  /** @param {string} id */
  outlook(id) {
    return outlookOn(this.race, this.race.course.space(id));
  }

  /** @param {string} id */
  jumpsFrom(id) {
    const { sendsTo, offersExits } = this.outlook(id);
    return sendsTo !== null ? [sendsTo] : offersExits ? this.race.course.space(id).exits : [];
  }

  /** @param {Choice} choice */
  cost({ step, space = "", accept }) {
    if (step === "move") return this.costOfLandingOn(space);
    if (step === "passage") return this.costOfEndingOn(space);
    if (step === "buy") return accept ? 0 : 1;
    if (step !== "pay") throw new Error(`The bots know no step "${step}".`);
    return accept ? (this.stepsToEnd.get(this.race.landing) ?? FAR) + TURN : this.costOfEndingOn(this.race.flow.space);
  }

  /** @param {string} id */
  costOfEndingOn(id) {
    const { wins, delay, gain } = this.outlook(id);
    return wins ? -FAR : (this.stepsToEnd.get(id) ?? FAR) + delay * TURN - gain * TURN;
  }

  /** @param {string} id */
  costOfLandingOn(id) {
    const free = this.jumpsFrom(id).filter((other) => other === this.race.here() || !this.race.isTaken(other));
    const isSent = free.length > 0 && this.outlook(id).sendsTo !== null;
    return Math.min(...(isSent ? free : free.concat(id)).map((other) => this.costOfEndingOn(other)));
  }
}

/** A small hand must keep a color that can be laid, or it never lays. @param {Quest} quest @param {Color} color */
function useOf({ paths, flow: { seat } }, color) {
  const places = paths.placements(seat, [color]);
  const needed = paths.need(seat);
  return places.some(({ space }) => paths.distance(seat, space) === needed) ? 2 : Math.min(places.length, 1);
}

/** Head for the nearest end, with a color that the hand can follow. @param {Quest} quest @param {Choice} choice */
export function tileCost(quest, choice) {
  const { step, space = "", color = "red" } = choice;
  const hand = quest.hands[quest.flow.seat];
  const plenty = 1 - 1 / (hand[color] ?? 1);
  if (step === "discard") return plenty ? -plenty : useOf(quest, color);
  if (step !== "lay") throw new Error(`The bots know no step "${step}".`);
  const canGoOn = (quest.rules.follows[color] ?? []).some((next) => hand[next]);
  const tiles = Math.min(quest.paths.distance(quest.flow.seat, space), FAR);
  // Never enough to leave the shortest route: tiles that do not shorten it may be laid for ever.
  const hazard = outlookOn(quest, quest.course.space(space)).delay;
  return tiles + 0.5 * hazard - (canGoOn ? 0.2 : 0) - 0.1 * plenty;
}
