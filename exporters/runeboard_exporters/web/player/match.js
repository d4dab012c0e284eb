// One game, step by step. As in the engine's play/match.py, the list of actions is the whole game.

import { stepNamed } from "./guide.js";
import { STREAMS, uniform, weighted } from "./luck.js";
import { begin } from "./rules/games.js";
/** @import { Color, Course } from "./rules/course.js" */
/** @import { Bot } from "./rules/games.js" */
/** @import { Choice } from "./rules/flow.js" */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {"human" | "casual" | "expert"} controller
 * @property {string} piece
 * @property {Color[]} stones Those drawn for the order of play.
 */

/** How often the casual bot does not look. */
const SLIP_SHARE = 0.3;

/** @param {Choice} one @param {Choice} other */
function isSame(one, other) {
  const keys = /** @type {const} */ (["step", "space", "color", "number", "deck", "accept"]);
  return keys.every((key) => one[key] === other[key]) && one.faces?.join() === other.faces?.join();
}

export class Match {
  /**
   * Throws if one of the actions is not allowed.
   * @param {Course} course @param {Seat[]} seats @param {number} seed @param {Choice[]} actions
   */
  constructor(course, seats, seed, actions = []) {
    this.course = course;
    this.seats = seats;
    this.seed = seed;
    const { state, newBot } = begin(course, seats.length);
    this.state = state;
    this.newBot = newBot;
    this.flow = this.state.flow;
    /** @type {Bot | null} */
    this.bot = null;
    /** @type {Choice[]} */
    this.actions = [];
    /** How many actions had been taken each time that a person was asked. @type {number[]} */
    this.prompts = [];
    /** The number of the turn in which each action was taken. @type {number[]} */
    this.turnOfAction = [];
    /** Where among the events a person last drew or rolled. @type {number | null} */
    this.ownDrawAt = null;
    this.draws = 0;
    actions.forEach((action) => this.play(action));
  }

  /** People draw their own stones and roll their own dice, but are not asked when there is no choice. */
  awaitsPerson() {
    const { seat, step, weights, choices } = this.flow;
    return this.seats[seat].controller === "human" && (weights ? !stepNamed(step).is_automatic : choices.length > 1);
  }

  /** Take one of the alternatives, and return what came of it. @param {Choice} choice */
  play(choice) {
    const legal = this.flow.choices.find((each) => isSame(each, choice));
    if (!legal) throw new Error(`${JSON.stringify(choice)} is not allowed now.`);
    const [told, isOwn] = [this.flow.events.length, this.awaitsPerson()];
    if (isOwn) this.prompts.push(this.actions.length);
    if (isOwn && stepNamed(legal.step).mark) this.ownDrawAt = told;
    if (this.flow.weights) this.draws += 1;
    this.actions.push(legal);
    this.turnOfAction.push(this.flow.turns);
    this.state.advance(legal);
    return this.flow.events.slice(told);
  }

  /** What the seed gives at a step of chance, or what a bot takes at a decision. Asking changes nothing. */
  suggest() {
    const { seat, weights, choices } = this.flow;
    if (weights) return choices[weighted(weights, uniform(this.seed, STREAMS.draws, this.draws))];
    const luck = (/** @type {number} */ stream) => uniform(this.seed, stream, this.actions.length);
    if (choices.length === 1 || (this.seats[seat].controller === "casual" && luck(STREAMS.slips) < SLIP_SHARE)) {
      return choices[Math.floor(luck(STREAMS.picks) * choices.length)];
    }
    return this.best();
  }

  /** The alternative that looks best at a decision. */
  best() {
    const bot = (this.bot = this.bot ?? this.newBot());
    const costs = this.flow.choices.map((choice) => bot.cost(choice));
    return this.flow.choices[costs.indexOf(costs.reduce((lowest, cost) => Math.min(lowest, cost)))];
  }

  /** The game as it was when a person was last asked. The same draws will come again. */
  undone() {
    const kept = this.prompts[this.prompts.length - 1];
    return new Match(this.course, this.seats, this.seed, this.actions.slice(0, kept));
  }
}
