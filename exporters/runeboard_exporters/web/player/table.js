// Runs a match at a pace that people can follow: shows each action, lets bots and chance act, and waits for people.

import { words } from "./guide.js";
import { isTold, recentLines, sentence } from "./narration.js";
import { BoardView } from "./view/board.js";
import { showCard, showCardAfter } from "./view/card.js";
import { celebrate } from "./view/confetti.js";
import { button, byId } from "./view/dom.js";
import { showLog, showPlayers } from "./view/players.js";
import { ask, say, showDrawn, showEnd } from "./view/prompt.js";
/** @import { Match } from "./match.js" */
/** @import { Course, Playable } from "./rules/course.js" */
/** @import { Choice, GameEvent } from "./rules/flow.js" */

/**
 * @typedef {object} Host
 * @property {() => void} changed Called when the game is worth saving.
 * @property {() => number} pace Multiplies every pause.
 * @property {() => void} playAgain
 * @property {() => void} send
 */

/** Milliseconds for which an event stays in view. @type {Partial<Record<string, number>>} */
const PAUSES = {
  ...{ tile: 130, laid: 380, returned: 380, card: 2200, right: 1500, wrong: 1500 },
  ...{ moved: 150, "moved-back": 150, "sent-ahead": 250, "sent-back": 250, passage: 250 },
};
const USUAL_PAUSE = 950;
/** People know what they have just done, and need not wait to read it. */
const OWN_DOING = ["moved", "moved-back", "laid", "returned", "paid", "bought", "chose", "right", "wrong"];
const LOG_EVENTS = 100;
/** With no pauses, bots and chance play for this long before the page gets to breathe. */
const BURST_MILLISECONDS = 40;

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export class Table {
  /** @param {Playable} playable @param {Course} course @param {Host} host */
  constructor(playable, course, host) {
    this.host = host;
    this.board = new BoardView(playable, course, host.pace);
    /** @type {Match | null} */
    this.match = null;
  }

  invite() {
    say(words("page.ready"), "", [button(words("page.choose-players"), this.host.playAgain)]);
  }

  /** Take over a match. Whatever was running stops, as it is no longer `this.match`. @param {Match} match */
  show(match) {
    this.match = match;
    this.board.clear();
    celebrate(false);
    showDrawn(null);
    showCard(null);
    void this.run(match, null);
  }

  undo() {
    if (this.match?.prompts.length) this.show(this.match.undone());
  }

  /** Take a person's choice, if any, and play on to the next. @param {Match} match @param {Choice | null} choice */
  async run(match, choice) {
    document.body.dataset.waits = "";
    this.board.offer([]);
    say("", "");
    if (!choice) this.refresh(match);
    const goesOn = () => !match.flow.ending && !match.awaitsPerson();
    while (choice || goesOn()) {
      const isOwn = choice !== null;
      const events = match.play(choice ?? match.suggest());
      choice = null;
      if (this.host.pace() > 0) {
        this.host.changed();
        await this.perform(match, events, isOwn);
      } else {
        const until = performance.now() + BURST_MILLISECONDS;
        while (goesOn() && performance.now() < until) match.play(match.suggest());
        if (goesOn()) {
          this.host.changed();
          await pause(0);
        }
      }
      if (this.match !== match) return;
      this.refresh(match);
    }
    this.host.changed();
    this.waitForPeople(match);
  }

  /** @param {Match} match @param {GameEvent[]} events @param {boolean} isOwn Whether a person's choice caused them. */
  async perform(match, events, isOwn) {
    this.enableButtons(match);
    for (const event of events) {
      if (!isTold(event)) continue;
      const isCard = event.kind === "card";
      say(isCard ? words("table.turn", { who: match.seats[event.seat].name }) : sentence(match, [event]), "");
      showCardAfter(match.flow.events, match.flow.events.lastIndexOf(event));
      showDrawn(event, match.seats[event.seat]);
      await this.board.perform(match, event);
      const isKnown = isOwn && OWN_DOING.includes(event.kind);
      // The question that follows a stone, a roll or a card keeps it in view.
      const isDraw = (event.kind === "stone" || event.kind === "rolled" || isCard) && events.length === 1;
      const needsNoTime = isKnown || (isDraw && match.awaitsPerson());
      await pause(needsNoTime ? 0 : (PAUSES[event.kind] ?? USUAL_PAUSE) * this.host.pace());
      if (this.match !== match) return;
    }
  }

  /** @param {Match} match */
  enableButtons(match) {
    byId("undo", HTMLButtonElement).disabled = match.prompts.length === 0;
    byId("send", HTMLButtonElement).disabled = false;
  }

  /** @param {Match} match */
  refresh(match) {
    this.enableButtons(match);
    this.board.show(match);
    showPlayers(match);
    showCardAfter(match.flow.events, match.flow.events.length - 1);
    showLog(match, recentLines(match, LOG_EVENTS));
  }

  /** @param {Match} match */
  waitForPeople(match) {
    if (match.flow.ending) {
      showEnd(match, this.host);
      celebrate(match.flow.ending === "won");
      this.board.lookAt(match);
    } else ask(match, this.board, (choice) => void this.run(match, choice));
    document.body.dataset.waits = match.flow.step;
  }
}
