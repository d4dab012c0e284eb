// A turn of Valhalla Quest. As in the engine's games/valhalla/rules.py.

import { colorsIn } from "./course.js";
import { answerEffect, outlookOn, runNextEffect } from "./effects.js";
import { Flow, die } from "./flow.js";
import { Paths } from "./paths.js";
/** @import { Color, Counts, Course, ValhallaRules } from "./course.js" */
/** @import { Choice, Position } from "./flow.js" */

const DIE_SIDES = 6;

/** @param {Counts} counts @param {Color} color @param {number} change */
function add(counts, color, change) {
  counts[color] = (counts[color] ?? 0) + change;
}

/** @param {Counts} counts */
function tilesIn(counts) {
  return colorsIn(counts).reduce((sum, color) => sum + (counts[color] ?? 0), 0);
}

export class Quest {
  /** @param {Course} course @param {number} players @param {ValhallaRules} rules */
  constructor(course, players, rules) {
    this.course = course;
    this.rules = rules;
    this.flow = new Flow(players);
    this.paths = new Paths(course, rules);
    /** @type {Counts} */
    this.bag = Object.assign({}, rules.tiles);
    /** @type {Counts[]} */
    this.hands = this.flow.owed.map(() => ({}));
    this.toDraw = 0;
    this.toLay = 0;
    /** The worst hazard under this turn's tiles, by its chance of a delay. */
    this.hazard = 0;
    this.hazardAt = "";
    this.drawTiles(rules.opening_hand);
    this.carryOn();
  }

  way() {
    return undefined;
  }

  /** @returns {Position} */
  position() {
    const { hands, paths, bag } = this;
    /** @type {Position["supplies"]} */
    const supplies = [["table.in-bag", tilesIn(bag)]];
    const lacking = { pawns: [], purses: [], tokens: [], options: [], question: null };
    return Object.assign(lacking, { hands, tiles: paths.tiles, supplies });
  }

  situation() {
    const { step, seat } = this.flow;
    if (step === "discard") return { count: tilesIn(this.hands[seat]) - this.rules.hand_limit };
    if (step === "lay") return { count: this.isFirstTurn() ? 1 : this.toLay };
    const count = this.paths.need(seat);
    const demand = step === "roll-to-lay" && this.demandOnRoll(count);
    if (demand) return { hint: `table.${demand}`, count };
    return { hint: count < Infinity ? "table.away" : "table.shut-out", count };
  }

  /** @param {Choice} choice */
  advance(choice) {
    const { step, space = "", color = "red", number = 0 } = choice;
    const flow = this.flow;
    if (step === "tile") {
      add(this.bag, color, -1);
      add(this.hands[flow.seat], color, 1);
      flow.report("tile", { color });
      this.drawTiles(this.toDraw - 1);
    } else if (step === "lay") this.lay(space, color);
    else if (step === "roll-to-draw") {
      flow.report("rolled-to-draw", { number });
      this.drawTiles(number);
    } else if (step === "discard") {
      add(this.hands[flow.seat], color, -1);
      add(this.bag, color, 1);
      flow.report("returned", { color });
      flow.go("hand-check");
    } else if (step === "roll-to-lay") this.takeRoll(number);
    else answerEffect(this, choice);
    this.carryOn();
  }

  /** Run the stages that wait for nobody. */
  carryOn() {
    const flow = this.flow;
    while (!flow.isWaiting) {
      if (flow.step === "drawing") this.goOnDrawing();
      else if (flow.step === "hand-check") this.keepToHandLimit();
      else if (flow.step === "laying") this.listPlacements();
      else if (flow.step === "all-laid") {
        if (this.hazard > 0) flow.openList(this.course.space(this.hazardAt), "hazard");
        else flow.go("turn-ends");
      } else if (flow.step === "effects") {
        if (!runNextEffect(this)) flow.go("turn-ends");
      } else if (flow.step === "turn-ends") this.endTurn();
      else if (flow.step !== "turn-starts") throw new Error(`The rules know no stage "${flow.step}".`);
      else if (flow.countTurn() && !flow.serveLostTurn()) {
        this.hazard = 0;
        if (this.isFirstTurn()) flow.go("laying");
        else flow.askDice("roll-to-draw", die(DIE_SIDES));
      }
    }
  }

  isFirstTurn() {
    return this.flow.turns <= this.flow.players;
  }

  /** @param {number} count */
  drawTiles(count) {
    this.toDraw = count;
    this.flow.go("drawing");
  }

  goOnDrawing() {
    const flow = this.flow;
    if (this.toDraw > 0 && tilesIn(this.bag) > 0) flow.askBag("tile", this.bag);
    else if (flow.turns > 0) flow.go(this.isFirstTurn() ? "all-laid" : "hand-check");
    else if (flow.seat + 1 < flow.players) {
      flow.seat += 1;
      this.drawTiles(this.rules.opening_hand);
    } else flow.passToNextSeat();
  }

  keepToHandLimit() {
    const hand = this.hands[this.flow.seat];
    if (tilesIn(hand) <= this.rules.hand_limit) this.flow.askDice("roll-to-lay", die(DIE_SIDES));
    else this.flow.ask("discard", colorsIn(hand).map((color) => ({ color })));
  }

  /** What a roll to lay has to meet, if anything, so near to an end. @param {number} needed */
  demandOnRoll(needed) {
    if (this.rules.finish === "exact" && needed <= DIE_SIDES) return "needs-exactly";
    return this.rules.finish === "no-overshoot" && needed < DIE_SIDES ? "needs-at-most" : null;
  }

  /** @param {number} roll */
  takeRoll(roll) {
    this.flow.report("rolled", { number: roll });
    const needed = this.paths.need(this.flow.seat);
    const demand = this.demandOnRoll(needed);
    if (demand && (demand === "needs-exactly" ? roll !== needed : roll > needed)) {
      this.flow.report(demand, { number: needed });
      this.flow.go("turn-ends");
    } else {
      this.toLay = roll;
      this.flow.go("laying");
    }
  }

  listPlacements() {
    const seat = this.flow.seat;
    const held = colorsIn(this.hands[seat]);
    const pairs = this.paths.placements(seat, held);
    for (const space of this.isFirstTurn() ? this.course.starts : []) {
      if (this.paths.isOpen(seat, space)) held.forEach((color) => pairs.push({ space, color }));
    }
    this.flow.ask("lay", pairs);
    if (pairs.length === 0) {
      this.flow.report("no-placement");
      this.stopLaying();
    }
  }

  /** @param {string} space @param {Color} color */
  lay(space, color) {
    add(this.hands[this.flow.seat], color, -1);
    this.paths.place(this.flow.seat, space, color);
    this.flow.report("laid", { space, color });
    const { delay, wins } = outlookOn(this, this.course.space(space));
    if (delay > this.hazard) {
      this.hazard = delay;
      this.hazardAt = space;
    }
    this.toLay = this.isFirstTurn() ? 0 : this.toLay - 1;
    if (wins) this.flow.openList(this.course.space(space), "arrival");
    else if (this.toLay > 0) this.flow.go("laying");
    else this.stopLaying();
  }

  stopLaying() {
    if (this.isFirstTurn()) this.drawTiles(1);
    else this.flow.go("all-laid");
  }

  /** Whether the seat has a place for any color that is in its hand or in the bag. @param {number} seat */
  couldEverLay(seat) {
    return this.paths.placements(seat, colorsIn(this.hands[seat]).concat(colorsIn(this.bag))).length > 0;
  }

  endTurn() {
    const flow = this.flow;
    if (flow.turns < flow.players) flow.passToNextSeat();
    else if (this.hands.every((_, seat) => this.paths.need(seat) === Infinity)) flow.finish("no-route");
    else if (!this.hands.some((_, seat) => this.couldEverLay(seat))) flow.finish("no-tiles");
    else flow.passToNextSeat();
  }
}
