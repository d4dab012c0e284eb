// One game, step by step. As in the engine's play/match.py, the list of actions is the whole game.

import { stepNamed } from "./guide.js";
import { Sitting } from "./sitting.js";
/** @import { Color, Course, Ruling } from "./course.js" */
/** @import { Choice } from "./sitting.js" */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {"human" | "random" | "casual" | "expert"} controller
 * @property {string} piece
 * @property {Color[]} stones Those drawn for the order of play.
 */

/** @param {Choice} one @param {Choice} other */
function isSame(one, other) {
  const keys = /** @type {const} */ (["step", "space", "from", "color", "number", "deck", "accept"]);
  return keys.every((key) => one[key] === other[key]) && one.faces?.join() === other.faces?.join();
}

export class Match {
  /**
   * Throws if one of the actions is not allowed.
   * @param {Course} course @param {Seat[]} seats @param {number} seed @param {Choice[]} actions
   * @param {Ruling} ruling
   */
  constructor(course, seats, seed, actions = [], ruling = "go-on") {
    this.course = course;
    this.seats = seats;
    this.seed = seed;
    this.ruling = ruling;
    this.sitting = new Sitting(course, seats.length, seed, ruling);
    this.flow = this.sitting.flow;
    /** @type {Choice[]} */
    this.actions = [];
    /** How many actions had been taken each time that a person was asked. @type {number[]} */
    this.prompts = [];
    /** The number of the turn in which each action was taken. @type {number[]} */
    this.turnOfAction = [];
    /** Where among the events a person last drew or rolled. @type {number | null} */
    this.ownDrawAt = null;
    actions.forEach((action) => this.play(action));
  }

  /** People draw their own stones, roll their own dice and play their own cards. Else they need to have a choice. */
  awaitsPerson() {
    const { seat, step, isChance, choices } = this.flow;
    if (this.seats[seat].controller !== "human" || this.flow.ending) return false;
    return isChance ? !stepNamed(step).is_automatic : choices.length > 1 || stepNamed(step).opens_turn;
  }

  /** Take one of the alternatives, and return what came of it. @param {Choice} choice */
  play(choice) {
    const index = this.flow.choices.findIndex((each) => isSame(each, choice));
    const legal = this.flow.choices[index];
    if (!legal) throw new Error(`${JSON.stringify(choice)} is not allowed now.`);
    const [told, isOwn] = [this.flow.events.length, this.awaitsPerson()];
    if (isOwn) this.prompts.push(this.actions.length);
    if (isOwn && stepNamed(legal.step).mark) this.ownDrawAt = told;
    this.actions.push(legal);
    this.turnOfAction.push(this.flow.turns);
    this.sitting.advance(index);
    return this.flow.events.slice(told);
  }

  /** What the seed gives at a step of chance, or what a bot takes at a decision. Asking changes nothing. */
  suggest() {
    const { seat, isChance, choices } = this.flow;
    if (isChance) return choices[this.sitting.drawn()];
    return choices.length === 1 ? choices[0] : this.chosenBy(this.seats[seat].controller);
  }

  /** @param {string} bot */
  chosenBy(bot) {
    return this.flow.choices[this.sitting.chosenBy(bot)];
  }

  /** The game as it was when a person was last asked. The same draws will come again. */
  undone() {
    const kept = this.prompts[this.prompts.length - 1];
    return new Match(this.course, this.seats, this.seed, this.actions.slice(0, kept), this.ruling);
  }
}
