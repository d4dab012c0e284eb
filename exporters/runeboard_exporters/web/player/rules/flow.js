// The protocol of every game, as in the engine's games/core/flow.py. A game waits at a step with its alternatives
// listed; `advance` takes one and runs on to the next such step, reporting events on the way.

import { colorsIn } from "./course.js";
/** @import { Color, Counts, Option, Phase, Row, Space } from "./course.js" */

/**
 * @typedef {"stone" | "roll" | "tile" | "roll-to-draw" | "roll-to-lay" | "escape" | CardChance} Chance
 * @typedef {"turn-card" | "card" | "answer"} CardChance
 * @typedef {"move" | "passage" | "pay" | "buy" | "discard" | "lay" | "choose" | "swap"} Decision
 * @typedef {"turn-starts" | "another-turn" | "effects" | "drawing" | "hand-check" | "laying" | "all-laid"
 *   | "turn-ends"} Stage Waits for nobody.
 * @typedef {"won" | "no-route" | "no-tiles" | "all-held" | "unfinished"} Ending
 * @typedef {{space?: string, color?: Color, number?: number, faces?: number[], deck?: string}} Particulars
 *   A card is a deck and a number.
 * @typedef {Particulars & {step: Chance | Decision, accept?: boolean}} Choice
 *   One alternative, exactly as a game record holds it.
 * @typedef {Particulars & {way?: string[], token?: string, option?: Option, other?: number}} Details
 * @typedef {Details & {kind: string, seat: number}} GameEvent Its kind is the name of the engine's event.
 *
 * @typedef {object} Position What is on the table. A game leaves empty what it does not have.
 * @property {string[]} pawns By seat, as are the next three.
 * @property {number[]} purses
 * @property {Counts[]} hands
 * @property {Map<string, number>[]} tokens By seat and id.
 * @property {Option[]} options Those that the player has to choose from.
 * @property {Particulars | null} question The card whose question waits for its answer.
 * @property {Map<string, {seat: number, color: Color}>} tiles In the order in which they were laid.
 * @property {[key: string, amount: number, picture?: string][]} supplies Each with the key of its words.
 *
 * @typedef {object} State A game under way, as all but its own rules know it.
 * @property {Flow} flow
 * @property {(choice: Choice) => void} advance
 * @property {() => Position} position
 * @property {(choice: Choice) => string[] | undefined} way The spaces that a pawn would pass, to the last.
 * @property {() => {hint?: string, count?: number}} situation For the prompt: the key of a hint, and what it counts.
 */

export const TURN_LIMIT = 5000;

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
    /** Whether this turn has already cost a lost one. */
    this.isDelayed = false;
    /** The space whose effects are running. */
    this.space = "";
    /** Those still to run. @type {Row[]} */
    this.rows = [];
    /** The one that ran last. @type {Row | undefined} */
    this.row = undefined;
  }

  /** @param {Stage} stage */
  go(stage) {
    this.step = stage;
    this.isWaiting = false;
  }

  /** @param {string} kind @param {Details} details */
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

  /** @param {"pay" | "buy" | "answer"} step @param {number[] | null} weights */
  askYesOrNo(step, weights = null) {
    this.ask(step, [{ accept: false }, { accept: true }], weights);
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
    this.isDelayed = false;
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

  /** Lose a turn to the space, at most once a turn. @param {string} kind The event. @param {number} [number] */
  delay(kind, number) {
    if (this.isDelayed) return;
    this.isDelayed = true;
    this.owed[this.seat] += 1;
    this.report(kind, { space: this.space, number });
  }

  /** Run a space's effects of one phase next. @param {Space} space @param {Phase} phase */
  openList(space, phase) {
    this.space = space.id;
    this.rows = space.effects.filter((row) => row.when === phase);
    this.go("effects");
  }
}

/** The weight of each roll, from 0. @param {number} sides @returns {number[]} */
export function die(sides) {
  return [0].concat(new Array(sides).fill(1));
}
