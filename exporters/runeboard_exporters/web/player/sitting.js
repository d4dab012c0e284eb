// One game under way. The engine's own rules play it in numbers, and this gives the numbers their names.

import { COLORS } from "./course.js";
import { guide, stepNamed } from "./guide.js";
import { protocol, rules } from "./rules.js";
/** @import { Color, Counts, Course, Ruling } from "./course.js" */
/** @import { Fields } from "./guide.js" */
/** @import { Cells, Motion, Reading, Told } from "./rules.js" */

/**
 * @typedef {{space?: string, color?: Color, number?: number, faces?: number[], deck?: string}} Particulars
 *   A card is a deck and a number.
 * @typedef {Particulars & {step: string, accept?: boolean}} Choice One alternative, exactly as a game record holds it.
 * @typedef {Particulars & {token?: string, other?: number}} Details
 *
 * @typedef {object} Happening
 * @property {string} kind The name of the engine's event.
 * @property {number} seat
 * @property {Told} told
 * @property {Fields} fields For its sentence.
 * @property {Motion | null} motion
 * @property {number} mover The seat whose pawn moves, if one does.
 * @property {string[]} [way] The spaces that it passes.
 * @typedef {Details & Happening} GameEvent
 *
 * @typedef {object} Flow Where the game has come to. Seats count from 0.
 * @property {number} seat
 * @property {number} turns
 * @property {string} step
 * @property {boolean} isChance
 * @property {Choice[]} choices
 * @property {string | null} ending
 * @property {string} variant What the catalog adds to the name of the step or the ending, by how it came about.
 * @property {number[]} winners
 * @property {number[]} owed Lost turns by seat.
 * @property {GameEvent[]} events All so far.
 *
 * @typedef {object} Position What is on the table. A game leaves empty what it does not have.
 * @property {string[]} pawns By seat, as are the next three.
 * @property {number[]} purses
 * @property {Counts[]} hands
 * @property {number[][]} tokens By seat, in the guide's order.
 * @property {string[]} options The titles of those that the player has to choose from.
 * @property {Particulars | null} question The card whose question waits for its answer.
 * @property {Map<string, {seat: number, color: Color}>} tiles In the order in which they were laid.
 * @property {[key: string, amount: number, picture?: string][]} supplies Each with the key of its words.
 */

const NONE = -1;

export class Sitting {
  /** @param {Course} course @param {number} players @param {number} seed @param {Ruling} ruling */
  constructor(course, players, seed, ruling) {
    this.course = course;
    this.prepared = course.preparedFor(ruling);
    this.seats = Array.from({ length: players }, (_, seat) => seat);
    this.key = rules.gameKey(seed, 0);
    this.state = course.newState();
    /** @type {Position["tiles"]} */
    this.tiles = new Map();
    rules.begin(this.prepared, this.state, players);
    /** @type {Flow} */
    this.flow = { ...this.step(), events: this.newEvents() };
  }

  /** Take an alternative, and run on to the next step. @param {number} index */
  advance(index) {
    const choice = this.flow.choices[index];
    const [pawns, way] = [this.pawns(), this.way(choice)];
    if (choice.space !== undefined && choice.color) {
      this.tiles.set(choice.space, { seat: this.flow.seat, color: choice.color });
    }
    rules.advance(this.prepared, this.state, rules.take(this.state.flow, index));
    Object.assign(this.flow, this.step());
    for (const event of this.newEvents()) {
      this.flow.events.push(event);
      if (event.kind === "rolled") event.faces = choice.faces;
      if (!event.motion || event.space === undefined) continue;
      event.way = event.motion === "walk" ? way : [pawns[event.mover], event.space];
      if (event.motion === "swap") pawns[event.other ?? 0] = pawns[event.mover];
      pawns[event.mover] = event.space;
    }
  }

  /** The index of the alternative that the seed gives at a step of chance. */
  drawn() {
    return rules.draw(this.state.flow, this.key);
  }

  /** The index of the alternative that a bot takes at a decision. @param {string} bot */
  chosenBy(bot) {
    return rules.choose(this.prepared, this.course.advice, this.state, protocol.bots[bot], this.key);
  }

  /** @returns {Position} */
  position() {
    const { seats, flow, tiles } = this;
    const [inBag, hoard, question] = [this.read("in_bag"), this.read("hoard"), this.read("question")];
    /** @type {Position["supplies"]} */
    const supplies = [];
    if (inBag !== NONE) supplies.push(["table.in-bag", inBag]);
    if (guide.uses_coins) supplies.push(["table.stack", this.read("stack"), "coin"]);
    if (hoard) supplies.push(["table.hoard", hoard]);
    const offered = guide.steps[flow.step]?.offers === "option" ? flow.choices : [];
    return {
      pawns: this.pawns(),
      purses: seats.map((seat) => this.read("coins", seat)),
      hands: seats.map((seat) => Object.fromEntries(COLORS.map((color, at) => [color, this.read("hand", seat, at)]))),
      tokens: seats.map((seat) => guide.tokens.map((_, at) => this.read("tokens", seat, at))),
      options: offered.map((_, index) => String(guide.fields.option[this.read("option", index)].option)),
      question: question === NONE ? null : guide.cards[question],
      tiles,
      supplies,
    };
  }

  /** The spaces that a pawn would pass, to the last. @param {Choice} choice One of `flow.choices`. */
  way(choice) {
    if (choice.space === undefined || choice.color) return undefined;
    const length = this.read("trail", this.state.flow.options[this.flow.choices.indexOf(choice)]);
    return length ? Array.from({ length }, (_, at) => guide.spaces[this.read("passed", at)]) : [choice.space];
  }

  /** For the prompt: the key of a hint, and what it counts. @returns {{hint?: string, count: number}} */
  situation() {
    return { hint: protocol.hints[this.read("hint")], count: this.read("counted") };
  }

  pawns() {
    return this.seats.flatMap((seat) => guide.spaces[this.read("pawn", seat)] ?? []);
  }

  /** @param {Reading} reading */
  read(reading, first = 0, second = 0) {
    return rules[reading](this.prepared, this.state, first, second);
  }

  /** @returns {Omit<Flow, "events">} */
  step() {
    const { flow: cells } = this.state;
    const now = (/** @type {string} */ slot) => cells.now[protocol.now[slot]];
    const [step, isChance] = [protocol.steps[now("step")], rules.isChance(cells)];
    const options = [...(isChance ? cells.chances[protocol.outcomes] : cells.options).subarray(0, now("count"))];
    return {
      seat: now("seat"),
      turns: now("turns"),
      step: step ?? "over",
      isChance,
      choices: step ? options.map((option) => ({ step, ...meaningOf(stepNamed(step).offers, option) })) : [],
      ending: step ? null : protocol.endings[now("ending")],
      variant: protocol.variants[rules.variant(this.prepared, this.state)],
      winners: this.seats.filter((seat) => cells.results[seat] === protocol.won),
      owed: this.seats.map((seat) => cells.owed[seat]),
    };
  }

  /** Take those that the rules have reported since. */
  newEvents() {
    const { now, events } = this.state.flow;
    const rows = events.slice(0, now[protocol.now.events]);
    now[protocol.now.events] = 0;
    return rows.map(eventOf);
  }
}

/** As in the engine's play/choice.py. @param {string} sort @param {number} option @returns {Omit<Choice, "step">} */
function meaningOf(sort, option) {
  if (sort === "option" || sort === "seat") return { number: option + 1 };
  if (sort === "answer") return { accept: option === 1 };
  if (sort === "fall") return guide.falls[option];
  if (sort === "move") return named("space", rules.landingOf(option));
  if (sort !== "placement") return named(sort, option);
  return { ...named("space", Math.floor(option / COLORS.length)), ...named("color", option % COLORS.length) };
}

/** @param {string} sort @param {number} number @returns {Details} */
function named(sort, number) {
  if (sort === "space") return number === NONE ? {} : { space: guide.spaces[number] };
  if (sort === "number") return { number };
  if (sort === "color") return { color: COLORS[number] };
  if (sort === "seat") return { other: number };
  if (sort === "card") return guide.cards[number];
  if (sort === "token") return { token: guide.tokens[number] };
  return {};
}

/** @param {Cells} row @returns {GameEvent} */
function eventOf([number, seat, subject, value, needed]) {
  const event = protocol.events[number];
  const said = { ...guide.fields[event.value]?.[value], ...guide.fields[event.subject][subject] };
  return {
    kind: event.name,
    seat,
    told: event.told,
    fields: { number: value, count: value, needed, ...said },
    motion: event.motion,
    mover: event.motion === "leap" && event.value === "seat" ? value : seat,
    ...named(event.value, value),
    ...named(event.subject, subject),
  };
}
