// A pawn's turn, apart from how a stone or a roll finds its moves. As in the engine's games/pawns/rules.py.

import { Flow } from "./flow.js";
/** @import { Course } from "./course.js" */
/** @import { Choice } from "./flow.js" */

/**
 * @typedef {{space: string, from: Trail | null}} Trail A way to a space, last step first.
 *
 * @typedef {object} Movement
 * @property {number} coins
 * @property {boolean} pawnsBlock
 * @property {(flow: Flow) => void} askDraw
 * @property {(race: Race, drawn: Choice) => Map<string, Trail>} listMoves
 */

/** These hold any number of pawns. */
const SHARED_KINDS = ["start", "end", "rest", "lair"];

export class Race {
  /** @param {Course} course @param {number} players @param {Movement} movement */
  constructor(course, players, movement) {
    this.course = course;
    this.movement = movement;
    this.flow = new Flow(players);
    this.position = this.flow.owed.map((_, seat) => course.starts[seat % course.starts.length]);
    this.purse = this.position.map(() => 0);
    this.stack = movement.coins;
    this.hoard = 0;
    /** @type {Map<string, Trail>} */
    this.moves = new Map();
    /** Where the pawn's move ended, before any jump. */
    this.landing = "";
    this.boundFor = "";
    this.hasPaid = false;
    this.carryOn();
  }

  /** Where the current pawn stands. */
  here() {
    return this.position[this.flow.seat];
  }

  /** @param {string} id */
  isTaken(id) {
    return this.movement.pawnsBlock && this.position.includes(id) && !SHARED_KINDS.includes(this.course.space(id).kind);
  }

  /** The spaces that the pawn passes on one of its moves, from its own to the last. @param {string} landing */
  way(landing) {
    const spaces = [];
    for (let trail = this.moves.get(landing) ?? null; trail; trail = trail.from) spaces.push(trail.space);
    return spaces.reverse();
  }

  /** @param {Choice} choice */
  advance(choice) {
    const { step, space = "", number = 0, accept } = choice;
    if (step === "stone" || step === "roll") this.offerMoves(choice);
    else if (step === "move") this.land(space);
    else if (step === "passage") {
      this.boundFor = space;
      this.flow.go("approaching");
    } else if (step === "pay") {
      if (accept) this.payTheVikings();
      this.flow.go("arriving");
    } else if (step === "escape") this.flow.tryToEscape(number, this.course.rules.kraken_escape);
    else if (accept) this.buyExtraTurn();
    else this.flow.passToNextSeat();
    this.carryOn();
  }

  /** Run the stages that wait for nobody. */
  carryOn() {
    const flow = this.flow;
    while (!flow.isWaiting) {
      const hasCoin = this.purse[flow.seat] > 0;
      if (flow.step === "approaching") {
        if (hasCoin && this.course.space(this.boundFor).kind === "lair") flow.askYesOrNo("pay");
        else flow.go("arriving");
      } else if (flow.step === "arriving") this.arrive();
      else if (flow.step === "turn-ends") {
        if (hasCoin) flow.askYesOrNo("buy");
        else flow.passToNextSeat();
      } else if (flow.countTurn() && !flow.serveLostTurn()) this.movement.askDraw(flow);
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

  /** Move the pawn, and find its one jump, if it has any. @param {string} space */
  land(space) {
    const { kind, target, exits } = this.course.space(space);
    this.flow.report("moved", { space, way: this.way(space) });
    this.position[this.flow.seat] = this.landing = this.boundFor = space;
    this.hasPaid = false;
    this.flow.go("approaching");
    if (kind === "goto") {
      if (target === null || target === space) return;
      if (this.isTaken(target)) this.flow.report("blocked", { space: target });
      else this.boundFor = target;
    } else if (kind !== "end") {
      const vacant = exits.filter((mouth) => !this.isTaken(mouth));
      if (vacant.length) this.flow.ask("passage", [space].concat(vacant).map((mouth) => ({ space: mouth })));
    }
  }

  payTheVikings() {
    this.purse[this.flow.seat] -= 1;
    this.hoard += 1;
    this.hasPaid = true;
    this.flow.report("paid");
    if (this.course.space(this.landing).kind === "goto") this.boundFor = this.landing;
  }

  /** Make the jump, and apply the space on which the pawn ends its move. */
  arrive() {
    const { flow, landing, boundFor: space } = this;
    const { kind, hazard } = this.course.space(space);
    if (space !== landing) {
      this.position[flow.seat] = space;
      flow.report(this.course.space(landing).kind === "goto" ? "sent" : "passage", { space, way: [landing, space] });
    }
    if (kind === "end") {
      flow.finish("won");
      return;
    }
    if (kind === "coin" && this.stack > 0) {
      this.stack -= 1;
      this.purse[flow.seat] += 1;
      flow.report("coin");
    }
    const isInTheLair = kind === "lair" && !this.hasPaid;
    if (isInTheLair && this.hoard > 0) {
      this.hoard -= 1;
      this.purse[flow.seat] += 1;
      flow.report("hoard");
    }
    // A delay costs what the Kraken does, and one turn never costs two.
    flow.faceHazard(isInTheLair || kind === "rest" ? "kraken" : hazard, space);
  }

  buyExtraTurn() {
    this.purse[this.flow.seat] -= 1;
    this.stack += 1;
    this.flow.report("bought");
    if (this.flow.countTurn()) this.movement.askDraw(this.flow);
  }
}
