// A pawn's turn, apart from its moves and what spaces do. As in the engine's games/race/rules/turn.py and arrival.py.
import { answerEffect, runNextEffect } from "./effects.js";
import { Flow } from "./flow.js";
import { isTurnedAway } from "./meeting.js";
import { colorMoves, walks } from "./moves.js";

/** @import { Color, Course, Phase, Row } from "./course.js" */
/** @import { Choice, Particulars, Position } from "./flow.js" */
/** @import { Landings } from "./moves.js" */

/**
 * @typedef {object} Movement
 * @property {number} coins
 * @property {boolean} pawnsBlock
 * @property {"exact" | "any" | "bounce"} finish
 * @property {"share" | "return" | "swap" | "bump"} meeting
 * @property {number} answerRate
 * @property {(race: Race) => void} askDraw
 * @property {(race: Race, drawn: Choice) => void} open Begins the turn with its stone, throw or card.
 */

/** @type {Phase[]} */
const PHASES = ["jump", "toll", "arrival", "hazard", "last"];
const LAST = PHASES.length - 1;
const MOST_EFFECTS = 100;

/** What a turn remembers. @param {string} origin */
function newTurn(origin) {
  /** The lists that go on when the running one is done. @type {{rows: Row[], card: Particulars | null}[]} */
  const suspended = [];
  return { origin, suspended, lastWalk: 0, effectsRun: 0, card: /** @type {Particulars | null} */ (null) };
}

export class Race {
  /** @param {Course} course @param {number} players @param {Movement} movement */
  constructor(course, players, movement) {
    this.course = course;
    this.movement = movement;
    this.flow = new Flow(players);
    this.pawns = this.flow.owed.map((_, seat) => this.startOf(seat));
    this.purses = this.pawns.map(() => 0);
    this.tokens = this.pawns.map(() => new Map(Array.from(course.tokens.values(), (each) => [each.id, each.start])));
    /** How many of each card are left, by deck. @type {Map<string, number[]>} */
    this.cardsLeft = new Map();
    this.stack = movement.coins;
    this.hoard = 0;
    this.usesCoins = this.stack > 0 && course.spaces.some((space) => space.effects.some((row) => row.do === "coin"));
    this.turn = newTurn("");
    this.playsAgain = false;
    /** The move that is being made. A color move has no steps. */
    this.move = { landings: /** @type {Landings} */ (new Map()), steps: 0, isQuiet: false };
    /** Where the pawn's move ended, before any jump. */
    this.landing = "";
    this.phase = 0;
    /** What to report of the jump, once no toll has stopped it. */
    this.jumpEvent = "";
    this.hasPaid = false;
    this.carryOn();
  }

  /** @param {number} seat */
  startOf(seat) {
    return this.course.starts[seat % this.course.starts.length];
  }

  /** Where the current pawn stands. */
  here() {
    return this.pawns[this.flow.seat];
  }

  /** @param {string} token */
  count(token) {
    return this.tokens[this.flow.seat].get(token) ?? 0;
  }

  /** @param {string} id */
  isTaken(id) {
    return this.movement.pawnsBlock && this.pawns.includes(id) && !this.course.space(id).shared;
  }

  /** @param {string} id */
  isTakenByOther(id) {
    return id !== this.here() && this.isTaken(id);
  }

  /** @param {Choice} choice */
  way({ step, space = "" }) {
    if (step !== "move") return [space];
    const spaces = [];
    for (let trail = this.move.landings.get(space) ?? null; trail; trail = trail.from) spaces.push(trail.space);
    return spaces.reverse();
  }

  /** @returns {Position} */
  position() {
    const { pawns, purses, tokens, flow } = this;
    /** @type {Position["supplies"]} */
    const supplies = [];
    if (this.usesCoins) supplies.push(["table.stack", this.stack, "coin"]);
    if (this.hoard) supplies.push(["table.hoard", this.hoard]);
    const options = flow.step === "choose" ? flow.row?.options : [];
    const question = flow.step === "answer" ? this.turn.card : null;
    return { pawns, purses, tokens, options, question, hands: [], tiles: new Map(), supplies };
  }

  situation() {
    return { hint: this.flow.step === "pay" && this.hoard ? "step.pay.hoard" : undefined };
  }

  /** @param {Choice} choice */
  advance(choice) {
    if (["stone", "roll", "turn-card"].includes(choice.step)) {
      this.turn = newTurn(this.here());
      this.movement.open(this, choice);
    } else if (choice.step === "move") this.land(choice);
    else if (choice.step === "buy") this.buyOrPass(choice);
    else answerEffect(this, choice);
    this.carryOn();
  }

  /** Run the stages that wait for nobody. */
  carryOn() {
    const flow = this.flow;
    while (!flow.isWaiting) {
      if (flow.step === "effects") this.runEffect();
      else if (flow.step === "turn-ends") this.endTurn();
      else if (flow.step === "turn-starts" || flow.step === "another-turn") this.startTurn(flow.step === "turn-starts");
      else throw new Error(`The rules know no stage "${flow.step}".`);
    }
  }

  runEffect() {
    if (this.phase === LAST && this.flow.rows.length && this.turn.effectsRun++ === MOST_EFFECTS) {
      this.flow.go("turn-ends");
    } else if (!runNextEffect(this)) this.openNextPhase();
  }

  /** @param {string} id */
  waitsForCompany(id) {
    return this.course.typeOn(id)?.holds === "company" && this.pawns.indexOf(id) === this.pawns.lastIndexOf(id);
  }

  /** @param {boolean} isRegular Otherwise a lost turn stays owed. */
  startTurn(isRegular) {
    const flow = this.flow;
    if (!flow.countTurn() || (isRegular && flow.serveLostTurn())) return;
    if (this.waitsForCompany(this.here())) {
      flow.report("waited", { space: this.here() });
      flow.go("turn-ends");
    } else this.movement.askDraw(this);
  }

  endTurn() {
    const flow = this.flow;
    if (this.pawns.every((id) => this.waitsForCompany(id))) flow.finish("all-held");
    else if (this.playsAgain) flow.go("another-turn");
    else if (this.purses[flow.seat] > 0) flow.askYesOrNo("buy");
    else flow.passToNextSeat();
    this.playsAgain = false;
  }

  /** End the turn if the space holds the pawn, and this does not free it. @param {number | Color | null} drawn */
  isHeld(drawn) {
    const holds = this.course.typeOn(this.here())?.holds;
    if (!Array.isArray(holds) || (drawn !== null && holds.includes(drawn))) return false;
    this.flow.report("held", { space: this.here() });
    this.flow.go("turn-ends");
    return true;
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
    this.flow.go("another-turn");
  }

  /** Set the rest of the running list aside. */
  suspend() {
    if (this.flow.rows.length) this.turn.suspended.push({ rows: this.flow.rows, card: this.turn.card });
  }

  /** Of the designer's own effects. @param {Row[]} rows */
  runList(rows) {
    this.flow.rows = rows.slice();
    this.phase = LAST;
    this.flow.go("effects");
  }

  /** Go on with the list that was set aside last. With none, the turn is over. */
  resume() {
    const next = this.turn.suspended.pop();
    if (next) {
      this.turn.card = next.card;
      this.runList(next.rows);
    } else this.flow.go("turn-ends");
  }

  /** @param {number} steps @param {boolean} isQuiet */
  walk(steps, isQuiet) {
    this.offerMoves(walks(this.course, this.here(), steps, this.movement.finish), steps, isQuiet);
  }

  /** @param {Parameters<typeof colorMoves>[3]} move @param {boolean} isQuiet */
  moveToColor(move, isQuiet) {
    this.offerMoves(colorMoves(this.course, this.here(), (id) => this.isTakenByOther(id), move), 0, isQuiet);
  }

  /** With none, the pawn stays. @param {Landings} landings @param {number} steps @param {boolean} isQuiet */
  offerMoves(landings, steps, isQuiet) {
    this.move = { landings, steps, isQuiet };
    const vacant = Array.from(landings.keys()).filter((id) => !this.isTakenByOther(id));
    this.flow.ask("move", vacant.map((space) => ({ space })));
    if (vacant.length) return;
    this.flow.report(this.turn.effectsRun ? "stayed" : "stuck", { space: this.here() });
    this.resume();
  }

  /** @param {Choice} choice */
  land(choice) {
    const space = choice.space ?? "";
    const { landings, steps, isQuiet } = this.move;
    const isBackward = landings.get(space)?.isBackward;
    if (steps) this.turn.lastWalk = Math.abs(steps) * (isBackward ? -1 : 1);
    this.flow.report(isBackward ? "moved-back" : "moved", { space, way: this.way(choice) });
    this.comeTo(space, isQuiet);
  }

  /** @param {string} space @param {boolean} isQuiet */
  comeTo(space, isQuiet) {
    this.pawns[this.flow.seat] = this.landing = space;
    this.hasPaid = false;
    this.phase = 0;
    if (!isQuiet) this.flow.openList(this.course.space(space), "jump");
    else if (this.course.space(space).kind === "end") this.flow.finish("won");
    else this.resume();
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
    if (!phase) this.resume();
    else if (phase === "arrival" && isTurnedAway(this)) flow.go("turn-ends");
    else if (phase === "last" && !this.hasPaid) {
      this.turn.card = null;
      this.runList(this.course.typeOn(flow.space)?.effects ?? []);
    } else if (phase === "hazard" || !this.hasPaid) flow.openList(this.course.space(flow.space), phase);
  }
}
