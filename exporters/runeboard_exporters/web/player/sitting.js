// One game under way. The engine's own rules play it in numbers, and this gives the numbers their names.

import { COLORS } from "./course.js";
import { guide, stepNamed } from "./guide.js";
import { rivalsWay } from "./rivals.js";
import { protocol, rules } from "./rules.js";
/** @import { Color, Counts, Course, Ruling } from "./course.js" */
/** @import { Fields } from "./guide.js" */
/** @import { Cells, Motion, Reading, Told } from "./rules.js" */

/**
 * @typedef {{space?: string, color?: Color, number?: number, faces?: number[], deck?: string}} Particulars
 *   A card is a deck and a number.
 * @typedef {Particulars & {step: string, from?: string, accept?: boolean}} Choice
 *   One alternative, exactly as a game record holds it.
 * @typedef {Particulars & {token?: string, other?: number, rival?: number}} Details
 * @typedef {{seat?: number, rival?: number}} Figure A seat's pawn, a rival, or with neither a pawn of everybody's.
 * @typedef {{figure: number, way: string[]}} Journey Of one of `figures`, with all the spaces that it passes.
 *
 * @typedef {object} Happening
 * @property {string} kind The name of the engine's event.
 * @property {number} seat
 * @property {Told} told
 * @property {boolean} endsTime Whether it tells why time is up.
 * @property {Fields} fields For its sentence.
 * @property {Motion | null} motion
 * @property {Journey[]} journeys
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
 * @property {number[]} best Those with the best result: the winners, or else those who tie.
 * @property {number[]} owed Lost turns by seat.
 * @property {GameEvent[]} events All so far.
 *
 * @typedef {object} Position What is on the table. A game leaves empty what it does not have.
 * @property {string[][]} pawns By seat, as are the next four.
 * @property {Particulars[][]} cards Whoever shows these must keep them secret.
 * @property {number[]} purses
 * @property {Counts[]} hands
 * @property {number[][]} tokens By seat, in the guide's order.
 * @property {string | undefined} mover The space of the pawn on which effects act.
 * @property {string[]} rivals Their spaces.
 * @property {number} rounds Those that are over.
 * @property {number[][]} ways Of those that the player has to choose from: the tokens that each gains.
 * @property {string[]} options The titles of those that the player has to choose from.
 * @property {Particulars | null} question The card whose question waits for its answer.
 * @property {Map<string, {seat: number, color: Color}>} tiles In the order in which they were laid.
 * @property {[key: string, amount: number, picture?: string][]} supplies Each with the key of its words.
 */

const NONE = -1;
/** The cell of an event's row that has the pawn which moves, or else what its sentence counts. */
const DETAIL = 4;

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
    /** By seat, in a game with pawns. */
    this.starts = this.seats.map((seat) => this.pawnsOf(seat)[0]);
    const owners = guide.family.shared_pawns ? [undefined] : this.seats;
    /** The pawns, as the rules number them, and then the rivals. @type {Figure[]} */
    this.figures = [
      ...owners.flatMap((seat) => this.pawnsOf(seat ?? 0).map(() => ({ seat }))),
      ...guide.rivals.map((_, rival) => ({ rival })),
    ];
    /** @type {Flow} */
    this.flow = { ...this.step(), events: this.newRows().map(eventOf) };
  }

  /** Take an alternative, and run on to the next step. @param {number} index */
  advance(index) {
    const choice = this.flow.choices[index];
    const [places, walk] = [this.places(), this.way(choice) ?? []];
    if (choice.space !== undefined && choice.color) {
      this.tiles.set(choice.space, { seat: this.flow.seat, color: choice.color });
    }
    const option = rules.take(this.state.flow, index);
    rules.advance(this.prepared, this.state, option);
    Object.assign(this.flow, this.step());
    for (const row of this.newRows()) {
      const event = eventOf(row);
      this.flow.events.push(event);
      if (event.kind === "rolled") event.faces = choice.faces;
      const { motion, space, rival = 0 } = event;
      if (!motion || space === undefined) continue;
      const figure = motion === "prowl" ? this.figures.findIndex((each) => each.rival === rival) : row[DETAIL];
      const from = places[figure];
      const way = motion === "walk" ? walk : motion === "prowl" ? rivalsWay(rival, from, [space]) : [from, space];
      event.journeys.push({ figure, way });
      if (motion === "swap") event.journeys.push({ figure: rules.pawnIn(option), way: [space, from] });
      for (const each of event.journeys) places[each.figure] = each.way[each.way.length - 1];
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
    const offered = (/** @type {string} */ sort) => (guide.steps[flow.step]?.offers === sort ? flow.choices : []);
    return {
      pawns: seats.map((seat) => this.pawnsOf(seat)),
      cards: seats.map((seat) => this.readAll("card", seat).map((card) => guide.cards[card])),
      purses: seats.map((seat) => this.read("coins", seat)),
      hands: seats.map((seat) => Object.fromEntries(COLORS.map((color, at) => [color, this.read("hand", seat, at)]))),
      tokens: seats.map((seat) => guide.tokens.map((_, at) => this.read("tokens", seat, at))),
      mover: guide.spaces[this.read("mover")],
      rivals: guide.rivals.map((_, rival) => guide.spaces[this.read("rival", rival)]),
      rounds: this.read("rounds"),
      ways: offered("way").map((_, way) => guide.tokens.map((__, token) => this.read("gain", way, token))),
      options: offered("option").map((_, index) => String(guide.fields.option[this.read("option", index)].option)),
      question: question === NONE ? null : guide.cards[question],
      tiles,
      supplies,
    };
  }

  /** The spaces that a pawn would pass, to the last. @param {Choice} choice One of `flow.choices`. */
  way(choice) {
    if (!["move", "space", "way"].includes(stepNamed(choice.step).offers)) return undefined;
    const length = this.read("trail", this.state.flow.options[this.flow.choices.indexOf(choice)]);
    return length ? Array.from({ length }, (_, at) => guide.spaces[this.read("passed", at)]) : [choice.space ?? ""];
  }

  /** That of a pawn which is picked for a card, if it would have just one. @param {Choice} choice */
  wayAfter(choice) {
    /** @type {Sitting} */
    const trial = Object.assign(Object.create(this), { state: structuredClone(this.state) });
    rules.advance(this.prepared, trial.state, rules.take(trial.state.flow, this.flow.choices.indexOf(choice)));
    trial.flow = { ...trial.step(), events: [] };
    const { step, turns, choices } = trial.flow;
    return step === "move" && turns === this.flow.turns && choices.length === 1 ? trial.way(choices[0]) : undefined;
  }

  /** For the prompt: the key of a hint, and what it counts. @returns {{hint?: string, count: number}} */
  situation() {
    return { hint: protocol.hints[this.read("hint")], count: this.read("counted") };
  }

  /** The space of each of `figures`. */
  places() {
    return this.figures.map(({ seat = 0, rival }, at) => {
      const space = rival === undefined ? this.read("pawn", seat, at % guide.family.pawns) : this.read("rival", rival);
      return guide.spaces[space];
    });
  }

  /** @param {number} seat */
  pawnsOf(seat) {
    return this.readAll("pawn", seat).map((space) => guide.spaces[space]);
  }

  /** All that a seat has. @param {Reading} reading @param {number} seat */
  readAll(reading, seat) {
    const all = [];
    for (let each; (each = this.read(reading, seat, all.length)) !== NONE; ) all.push(each);
    return all;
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
    const best = Math.max(...this.seats.map((seat) => cells.results[seat]));
    return {
      seat: now("seat"),
      turns: now("turns"),
      step: step ?? "over",
      isChance,
      choices: step ? options.map((option) => ({ step, ...meaningOf(stepNamed(step).offers, option) })) : [],
      ending: step ? null : protocol.endings[now("ending")],
      variant: protocol.variants[rules.variant(this.prepared, this.state)],
      winners: this.seats.filter((seat) => cells.results[seat] === protocol.won),
      best: this.seats.filter((seat) => cells.results[seat] === best),
      owed: this.seats.map((seat) => cells.owed[seat]),
    };
  }

  /** Take the events that the rules have reported since. */
  newRows() {
    const { now, events } = this.state.flow;
    const rows = events.slice(0, now[protocol.now.events]);
    now[protocol.now.events] = 0;
    return rows;
  }
}

/** As in the engine's play/choice.py. @param {string} sort @param {number} option @returns {Omit<Choice, "step">} */
function meaningOf(sort, option) {
  if (["option", "seat", "way"].includes(sort)) return { number: option + 1 };
  if (sort === "answer") return { accept: option === 1 };
  if (sort === "fall") return guide.falls[option];
  if (sort === "move" || sort === "partner") return packedMeaning(sort, option);
  if (sort !== "placement") return named(sort, option);
  return { ...named("space", Math.floor(option / COLORS.length)), ...named("color", option % COLORS.length) };
}

/** @param {"move" | "partner"} sort @param {number} option @returns {Omit<Choice, "step">} */
function packedMeaning(sort, option) {
  const [space, origin] = [guide.spaces[rules.landingOf(option)], rules.originIn(option)];
  if (sort === "move") return origin === NONE ? { space } : { space, from: guide.spaces[origin] };
  const { pawns } = guide.family;
  return { number: Math.floor(rules.pawnIn(option) / pawns) + 1, ...(pawns > 1 ? { space } : {}) };
}

/** @param {string} sort @param {number} number @returns {Details} */
function named(sort, number) {
  if (sort === "space") return number === NONE ? {} : { space: guide.spaces[number] };
  if (sort === "number") return { number };
  if (sort === "color") return { color: COLORS[number] };
  if (sort === "seat") return { other: number };
  if (sort === "rival") return { rival: number };
  if (sort === "card") return guide.cards[number];
  if (sort === "token") return { token: guide.tokens[number] };
  return {};
}

/** @param {Cells} row @returns {GameEvent} */
function eventOf([number, seat, subject, value, detail]) {
  const event = protocol.events[number];
  const said = { ...guide.fields[event.value]?.[value], ...guide.fields[event.subject][subject] };
  return {
    kind: event.name,
    seat,
    told: event.told,
    endsTime: event.counts_as.includes("time up"),
    fields: { number: value, count: event.value === "seat" ? detail : value, needed: detail, ...said },
    motion: event.motion,
    journeys: [],
    ...named(event.value, value),
    ...named(event.subject, subject),
  };
}
