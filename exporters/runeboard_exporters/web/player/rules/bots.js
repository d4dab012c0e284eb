// The page's bots. They look one move ahead, which is quick on any board and beatable by a child.
import { outlookOn } from "./effects.js";
import { isContested } from "./meeting.js";
import { countAfter, rivals } from "./own-effects.js";

/** @import { Color, Option, Row } from "./course.js" */
/** @import { Choice } from "./flow.js" */
/** @import { Race } from "./pawns.js" */
/** @import { Quest } from "./valhalla.js" */

/** About how many spaces a turn is worth. */
const TURN = 4;
const FAR = 1e6;
/** In spaces: a token, a space that holds, and a move whose length is not known. */
const [TOKEN, HOLD, SOME_WAY] = [6, 12, 4];

/** @param {number[]} costs */
function lowest(costs) {
  return costs.length ? Math.min(...costs) : 0;
}

export class PawnBot {
  /** @param {Race} race */
  constructor(race) {
    this.race = race;
    this.stepsToEnd = race.course.stepsToEnd(({ id, neighbors }) => neighbors.concat(this.jumpsFrom(id)));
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
  cost({ step, space = "", number = 0, accept }) {
    const { race } = this;
    if (step === "move") return race.move.isQuiet ? this.steps(space) : this.costOfLandingOn(space);
    if (step === "choose") return this.costOfEffects(race.position().options[number - 1].effects, race.here());
    if (step === "swap") return this.steps(race.pawns[number - 1]);
    if (step === "passage") return this.costOfEndingOn(space);
    if (step === "buy") return accept ? 0 : 1;
    if (step !== "pay") throw new Error(`The bots know no step "${step}".`);
    return accept ? (this.stepsToEnd.get(this.race.landing) ?? FAR) + TURN : this.costOfEndingOn(this.race.flow.space);
  }

  /** @param {string} id */
  costOfEndingOn(id) {
    const { wins, delay, gain } = this.outlook(id);
    const type = this.race.course.typeOn(id);
    const own = type ? this.costOfEffects(type.effects, id) + (type.holds === null ? 0 : HOLD) : 0;
    return wins ? -FAR : this.steps(id) + delay * TURN - gain * TURN + own;
  }

  /** @param {string} id */
  steps(id) {
    return this.stepsToEnd.get(id) ?? FAR;
  }

  /** Cards that draw cards are not followed. @param {Row[]} rows @param {string} id @returns {number} */
  costOfEffects(rows, id, mayDraw = true) {
    const { race } = this;
    const of = (/** @type {Row[]} */ inner) => this.costOfEffects(inner, id, mayDraw);
    const right = race.movement.answerRate / 100;
    const gap = (/** @type {string} */ other) => this.steps(other) - this.steps(id);
    /** @type {Record<string, (row: Row) => number>} */
    const costs = {
      move: ({ by }) => -by,
      repeat: () => -(race.move.steps || SOME_WAY),
      color: ({ times }) => -times * SOME_WAY,
      goto: ({ target }) => gap(target),
      lose: ({ turns }) => turns * TURN,
      again: () => -TURN,
      gain: (row) => (race.count(row.token) - countAfter(race, row)) * TOKEN,
      draw: ({ deck }) => (mayDraw ? this.costOfDrawing(deck, id) : 0),
      ask: (row) => right * of(row.right) + (1 - right) * of(row.wrong),
      if: (row) => of(race.count(row.token) >= row.at_least ? row.then : row.else),
      choose: ({ options }) => lowest(options.map((/** @type {Option} */ option) => of(option.effects))),
      swap: (row) => lowest(rivals(race, row).map((seat) => gap(race.pawns[seat]))),
      win: () => -FAR,
    };
    return rows.reduce((sum, row) => sum + (row.do in costs ? costs[row.do](row) : 0), 0);
  }

  /** @param {string} deck @param {string} id */
  costOfDrawing(deck, id) {
    const { cards, effects } = this.race.course.deck(deck);
    const total = cards.reduce((sum, card) => sum + card.count, 0) || 1;
    const costs = cards.map((card) => card.count * this.costOfEffects(card.effects ?? effects, id, false));
    return costs.reduce((sum, cost) => sum + cost, 0) / total;
  }

  /** @param {string} id */
  costOfLandingOn(id) {
    const { movement, pawns, turn } = this.race;
    const isTurnedAway = movement.meeting === "return" && pawns.includes(id) && isContested(this.race, id);
    if (isTurnedAway) return this.steps(turn.origin);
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
