// The protocol of every game, as in the engine's games/flow.py. A game waits at a step with its alternatives
// listed; `advance` takes one and runs on to the next such step, reporting events on the way.

import { colorsIn } from "./course.js";
/** @import { Color, Counts, Space } from "./course.js" */

/**
 * @typedef {"stone" | "roll" | "tile" | "roll-to-draw" | "roll-to-lay" | "escape"} Chance
 * @typedef {"move" | "passage" | "pay" | "buy" | "discard" | "lay"} Decision
 * @typedef {"turn-starts" | "approaching" | "arriving" | "drawing" | "hand-check" | "laying" | "laid"
 *   | "turn-ends"} Stage Waits for nobody.
 * @typedef {"won" | "no-route" | "no-tiles" | "unfinished"} Ending
 * @typedef {{step: Chance | Decision, space?: string, color?: Color, number?: number, accept?: boolean}} Choice
 *   One alternative, exactly as a game record holds it.
 * @typedef {"turn" | "served" | "stone" | "rolled" | "stuck" | "moved" | "sent" | "blocked" | "passage" | "paid"
 *   | "coin" | "hoard" | "delayed" | "escaped" | "caught" | "bought" | "tile" | "returned" | "rolled-to-draw"
 *   | "wrong-roll" | "laid" | "no-placement"} EventKind
 * @typedef {{space?: string, color?: Color, number?: number, way?: string[]}} Details
 * @typedef {Details & {kind: EventKind, seat: number}} GameEvent
 */

export const TURN_LIMIT = 5000;
const TWO_DICE = [0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];

export class Flow {
  /** @param {number} players */
  constructor(players) {
    this.players = players;
    /** Counts from 0. */
    this.seat = 0;
    this.turns = 0;
    /** @type {Chance | Decision | Stage | "over"} */
    this.step = "turn-starts";
    /** @type {Choice[]} */
    this.choices = [];
    /** The weight of each alternative at a step of chance, and null at any other. @type {number[] | null} */
    this.weights = null;
    this.isWaiting = false;
    /** @type {Ending | null} */
    this.ending = null;
    /** Lost turns by seat. @type {number[]} */
    this.owed = new Array(players).fill(0);
    /** @type {GameEvent[]} */
    this.events = [];
  }

  /** @param {Stage} stage */
  go(stage) {
    this.step = stage;
    this.isWaiting = false;
  }

  /** @param {EventKind} kind @param {Details} details */
  report(kind, details = {}) {
    this.events.push(Object.assign({ kind, seat: this.seat }, details));
  }

  /**
   * @param {Chance | Decision} step
   * @param {Omit<Choice, "step">[]} options
   * @param {number[] | null} weights
   */
  ask(step, options, weights = null) {
    this.step = step;
    this.choices = options.map((option) => Object.assign({ step }, option));
    this.weights = weights;
    this.isWaiting = true;
  }

  /** @param {"pay" | "buy"} step */
  askYesOrNo(step) {
    this.ask(step, [{ accept: false }, { accept: true }]);
  }

  /** @param {"stone" | "tile"} step @param {Counts} bag */
  askBag(step, bag) {
    const colors = colorsIn(bag);
    this.ask(step, colors.map((color) => ({ color })), colors.map((color) => bag[color] ?? 0));
  }

  /** @param {Chance} step @param {number[]} weights The weight of each total, from 0. */
  askDice(step, weights) {
    const totals = weights.map((_, number) => ({ number })).filter((total) => weights[total.number] > 0);
    this.ask(step, totals, weights.filter((weight) => weight > 0));
  }

  /** If the game is won, the current seat is the winner. @param {Ending} ending */
  finish(ending) {
    this.step = "over";
    this.choices = [];
    this.weights = null;
    this.isWaiting = true;
    this.ending = ending;
  }

  /** Count a new turn, or give the game up if it has had too many. */
  countTurn() {
    if (this.turns >= TURN_LIMIT) {
      this.finish("unfinished");
      return false;
    }
    this.turns += 1;
    this.report("turn", { number: this.turns });
    return true;
  }

  /** Spend this turn on a lost one, if any is owed. */
  serveLostTurn() {
    if (this.owed[this.seat] === 0) return false;
    this.owed[this.seat] -= 1;
    this.report("served");
    this.go("turn-ends");
    return true;
  }

  passToNextSeat() {
    this.seat = (this.seat + 1) % this.players;
    this.go("turn-starts");
  }

  /**
   * End the turn, after losing one to the Kraken or rolling to escape it.
   * @param {Space["hazard"]} hazard @param {string} space
   */
  faceHazard(hazard, space) {
    if (hazard === "danger") {
      this.askDice("escape", TWO_DICE);
      return;
    }
    if (hazard === "kraken") {
      this.owed[this.seat] += 1;
      this.report("delayed", { space });
    }
    this.go("turn-ends");
  }

  /** @param {number} total @param {number} krakenEscape */
  tryToEscape(total, krakenEscape) {
    if (total > krakenEscape) this.owed[this.seat] += 1;
    this.report(total > krakenEscape ? "caught" : "escaped", { number: total });
    this.go("turn-ends");
  }
}

/** The weight of each roll, from 0. @param {number} sides @returns {number[]} */
export function die(sides) {
  return [0].concat(new Array(sides).fill(1));
}
