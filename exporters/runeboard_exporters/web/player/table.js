// Runs a game at a pace that people can follow: shows each action, lets bots and chance act, and waits for people.

import { guide, words } from "./guide.js";
import { isCard, isTold, recentLines, sentence, toldWith } from "./narration.js";
import { Recess } from "./recess.js";
import { showCard, showCardAfter } from "./view/card.js";
import { showOpenHands } from "./view/cards.js";
import { celebrate } from "./view/confetti.js";
import { button, byId, prefersStillness } from "./view/dom.js";
import { showLog, showPlayers } from "./view/players.js";
import { ask, say, showDrawn, showEnd } from "./view/prompt.js";
import { showRecap } from "./view/recap.js";
import { showStanding } from "./view/standing.js";
/** @import { Match } from "./match.js" */
/** @import { Playtest } from "./playtest.js" */
/** @import { Choice, GameEvent } from "./sitting.js" */
/** @import { BoardView } from "./view/board.js" */

/**
 * @typedef {object} Host
 * @property {() => void} changed Called when the game is worth saving.
 * @property {() => number} pace Multiplies every pause.
 * @property {() => void} playAgain
 * @property {() => void} send
 */

/** Milliseconds for which an event stays in view, by its kind or its motion. @type {Partial<Record<string, number>>} */
const PAUSES = {
  ...{ tile: 130, laid: 380, returned: 380, card: 2200, played: 2200, replenished: 300, right: 1500, wrong: 1500 },
  ...{ moved: 150, "moved-back": 150, walk: 650, leap: 650, dive: 250, prowl: 650, stuck: 1500, overshot: 1500 },
};
const USUAL_PAUSE = 950;
/** People know what they have just done, and need not wait to read it. */
const OWN_DOING = ["moved", "moved-back", "laid", "returned", "paid", "bought", "chose", "played", "right", "wrong"];
const LOG_EVENTS = 100;
/** With no pauses, bots and chance play for this long before the page gets to breathe. */
const BURST_MILLISECONDS = 40;

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export class Table {
  /** @param {BoardView} board @param {Host} host */
  constructor(board, host) {
    this.board = board;
    this.host = host;
    this.recess = new Recess();
    /** @type {Playtest | null} */
    this.playtest = null;
    /** What time is being spent on. @type {"asking" | "showing" | null} */
    this.activity = null;
  }

  get match() {
    return this.playtest?.match ?? null;
  }

  invite() {
    say(words("page.ready"), "", [button(words("page.choose-players"), this.host.playAgain)]);
  }

  /** Take over a game. Whatever was running stops, as it is no longer `this.match`. @param {Playtest} playtest */
  show(playtest) {
    this.turnTo(null);
    this.playtest = playtest;
    this.board.clear();
    celebrate(false);
    showDrawn(null);
    showCard(null);
    void this.run(playtest, null);
  }

  /** Stop playing. */
  leave() {
    this.coverHand();
    this.playtest = null;
  }

  /** Asking afresh hides a secret hand, for whoever looks at the screen next. */
  coverHand() {
    const { playtest } = this;
    const asksForCard = this.activity === "asking" && playtest?.match.flow.step === "play";
    if (asksForCard) this.waitForPeople(playtest);
  }

  undo() {
    if (!this.playtest?.match.prompts.length) return;
    this.turnTo(null);
    this.playtest.undo();
    this.show(this.playtest);
    this.host.changed();
  }

  /** Put the time since the last call down to what it was spent on. @param {Table["activity"]} activity The next. */
  turnTo(activity) {
    const lap = this.recess.lap();
    if (this.activity) this.playtest?.times?.add(this.activity, this.playtest.match.actions.length, lap);
    this.activity = activity;
  }

  /** Take a person's choice, if any, and play on to the next. @param {Playtest} game @param {Choice | null} choice */
  async run(game, choice) {
    const { match } = game;
    document.body.dataset.waits = "";
    this.board.targets.offer([]);
    this.board.camera.endOverview();
    say("", "");
    if (!choice) this.refresh(match);
    const goesOn = () => !match.flow.ending && !match.awaitsPerson();
    while (choice || goesOn()) {
      if (!choice && this.recess.isOn()) await this.recess.over();
      if (this.match !== match) return;
      const isOwn = choice !== null;
      this.turnTo("showing");
      const events = game.play(choice ?? match.suggest());
      choice = null;
      const until = performance.now() + BURST_MILLISECONDS;
      while (this.host.pace() === 0 && goesOn() && performance.now() < until) game.play(match.suggest());
      this.host.changed();
      if (this.host.pace() > 0) await this.perform(match, events, isOwn);
      else if (goesOn()) await pause(0);
      if (this.match !== match) return;
      this.refresh(match);
    }
    this.waitForPeople(game);
  }

  /** @param {Match} match @param {GameEvent[]} events @param {boolean} isOwn Whether a person's choice caused them. */
  async perform(match, events, isOwn) {
    this.enableUndo(match);
    for (const event of events) {
      if (!isTold(event)) continue;
      const who = match.seats[event.seat].name;
      say(isCard(event) ? words("table.turn", { who }) : sentence(match, toldWith(match, event)), "");
      showCardAfter(match, match.flow.events.lastIndexOf(event));
      showDrawn(event, match.seats[event.seat]);
      const began = performance.now();
      await this.board.perform(match, event);
      const isKnown = isOwn && OWN_DOING.includes(event.kind);
      // The question that follows a stone, a roll or a card keeps it in view.
      const isDraw = (event.kind === "stone" || event.kind === "rolled" || isCard(event)) && events.length === 1;
      const needsNoTime = isKnown || (isDraw && match.awaitsPerson());
      const length = PAUSES[event.kind] ?? PAUSES[event.motion ?? ""] ?? USUAL_PAUSE;
      const usual = needsNoTime ? 0 : length * this.host.pace();
      // With no motion to watch, the words are all that tells of it. Those that are still growing stay anyway.
      const grows = event.told === "together" && guide.steps[match.flow.step]?.is_automatic;
      const mustBeRead = prefersStillness() && !grows && (!needsNoTime || event.journeys.length);
      await pause(Math.max(usual, mustBeRead ? began + USUAL_PAUSE * this.host.pace() - performance.now() : 0));
      if (this.match !== match) return;
    }
  }

  /** @param {Match} match */
  enableUndo(match) {
    byId("undo", HTMLButtonElement).disabled = match.prompts.length === 0;
  }

  /** @param {Match} match */
  refresh(match) {
    this.enableUndo(match);
    this.board.show(match);
    showPlayers(match);
    showStanding(match);
    showOpenHands(match);
    showCardAfter(match, match.flow.events.length - 1, this.host.pace() === 0);
    showRecap(this.host.pace() === 0 ? match : null);
    showLog(match, recentLines(match, LOG_EVENTS));
  }

  /** @param {Playtest} game */
  waitForPeople(game) {
    const { match } = game;
    this.turnTo(match.flow.ending ? null : "asking");
    document.body.dataset.waits = match.flow.step;
    if (match.flow.ending) {
      showEnd(match, this.host);
      celebrate(match.flow.winners.length > 0);
      this.board.lookAt(match);
    } else ask(match, this.board, (choice) => void this.run(game, choice));
  }
}
