// A pawn's turn, apart from its moves and what spaces do. As in the engine's games/pawns/rules.py.

import { answerEffect, runNextEffect } from "./effects.js";
import { Flow } from "./flow.js";
/** @import { Course, Phase } from "./course.js" */
/** @import { Choice, Position } from "./flow.js" */

/**
 * @typedef {{space: string, from: Trail | null}} Trail A way to a space, last step first.
 *
 * @typedef {object} Movement
 * @property {number} coins
 * @property {boolean} pawnsBlock
 * @property {(flow: Flow) => void} askDraw
 * @property {(race: Race, drawn: Choice) => Map<string, Trail>} listMoves
 */

/** @type {Phase[]} */
const PHASES = ["jump", "toll", "arrival", "hazard", "last"];

export class Race {
  /** @param {Course} course @param {number} players @param {Movement} movement */
  constructor(course, players, movement) {
    this.course = course;
    this.movement = movement;
    this.flow = new Flow(players);
    this.pawns = this.flow.owed.map((_, seat) => course.starts[seat % course.starts.length]);
    this.purses = this.pawns.map(() => 0);
    this.stack = movement.coins;
    this.hoard = 0;
    this.usesCoins = this.stack > 0 && course.spaces.some((space) => space.effects.some((row) => row.do === "coin"));
    /** @type {Map<string, Trail>} */
    this.moves = new Map();
    /** Where the pawn's move ended, before any jump. */
    this.landing = "";
    this.phase = 0;
    /** What to report of the jump, once no toll has stopped it. */
    this.jumpEvent = "";
    this.hasPaid = false;
    this.carryOn();
  }

  /** Where the current pawn stands. */
  here() {
    return this.pawns[this.flow.seat];
  }

  /** @param {string} id */
  isTaken(id) {
    return this.movement.pawnsBlock && this.pawns.includes(id) && !this.course.space(id).shared;
  }

  /** @param {Choice} choice */
  way({ step, space = "" }) {
    if (step !== "move") return [space];
    const spaces = [];
    for (let trail = this.moves.get(space) ?? null; trail; trail = trail.from) spaces.push(trail.space);
    return spaces.reverse();
  }

  /** @returns {Position} */
  position() {
    const { pawns, purses } = this;
    /** @type {Position["supplies"]} */
    const supplies = [];
    if (this.usesCoins) supplies.push(["table.stack", this.stack, "coin"]);
    if (this.hoard) supplies.push(["table.hoard", this.hoard]);
    return { pawns, purses, hands: [], tiles: new Map(), supplies };
  }

  situation() {
    return {};
  }

  /** @param {Choice} choice */
  advance(choice) {
    if (choice.step === "stone" || choice.step === "roll") this.offerMoves(choice);
    else if (choice.step === "move") this.land(choice);
    else if (choice.step === "buy") this.buyOrPass(choice);
    else answerEffect(this, choice);
    this.carryOn();
  }

  /** Run the stages that wait for nobody. */
  carryOn() {
    const flow = this.flow;
    while (!flow.isWaiting) {
      if (flow.step === "effects") {
        if (!runNextEffect(this)) this.openNextPhase();
      } else if (flow.step === "turn-ends") {
        if (this.purses[flow.seat] > 0) flow.askYesOrNo("buy");
        else flow.passToNextSeat();
      } else if (flow.step !== "turn-starts") throw new Error(`The rules know no stage "${flow.step}".`);
      else if (flow.countTurn() && !flow.serveLostTurn()) this.movement.askDraw(flow);
    }
  }

  /** With nowhere to move to, the pawn stays and nothing is triggered. @param {Choice} drawn */
  offerMoves(drawn) {
    this.flow.report(drawn.color ? "stone" : "rolled", { color: drawn.color, number: drawn.number });
    this.moves = this.movement.listMoves(this, drawn);
    this.flow.ask("move", Array.from(this.moves.keys(), (space) => ({ space })));
    if (this.moves.size === 0) {
      this.flow.report("stuck");
      this.flow.go("turn-ends");
    }
  }

  /** @param {Choice} move */
  land(move) {
    const space = move.space ?? "";
    this.flow.report("moved", { space, way: this.way(move) });
    this.pawns[this.flow.seat] = this.landing = space;
    this.hasPaid = false;
    this.phase = 0;
    this.flow.openList(this.course.space(space), "jump");
  }

  /** @param {string} space @param {string} event */
  jumpTo(space, event) {
    this.flow.space = space;
    this.jumpEvent = event;
  }

  openNextPhase() {
    const { flow, landing } = this;
    const phase = PHASES[++this.phase];
    if (phase === "arrival" && flow.space !== landing) {
      this.pawns[flow.seat] = flow.space;
      flow.report(this.jumpEvent, { space: flow.space, way: [landing, flow.space] });
    }
    if (!phase) flow.go("turn-ends");
    else if (phase === "hazard" || !this.hasPaid) flow.openList(this.course.space(flow.space), phase);
  }

  /** The current player draws or rolls at once. A lost turn stays owed. */
  playATurn() {
    if (this.flow.countTurn()) this.movement.askDraw(this.flow);
  }

  /** @param {Choice} choice */
  buyOrPass({ accept }) {
    if (!accept) {
      this.flow.passToNextSeat();
      return;
    }
    this.purses[this.flow.seat] -= 1;
    this.stack += 1;
    this.flow.report("bought");
    this.playATurn();
  }
}
