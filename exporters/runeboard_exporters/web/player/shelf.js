// The games that this browser has of one board: the one on the table, and earlier ones that can still be sent.

import { Playtest } from "./playtest.js";
/** @import { Match } from "./match.js" */
/** @import { Course } from "./course.js" */
/** @import { Storage } from "./storage.js" */

const MOST_EARLIER_GAMES = 20;
/** With their times, these take about a third of the room that browsers give a site. */
const MOST_EARLIER_ACTIONS = 30_000;

export class Shelf {
  /** @param {Storage} storage @param {Course} course */
  constructor(storage, course) {
    this.storage = storage;
    this.course = course;
    /** @type {Playtest | null} */
    this.current = null;
    /** Newest first. @type {Playtest[]} */
    this.earlier = [];
    this.speed = "";
  }

  load() {
    const { storage, course } = this;
    storage.catchUp();
    const { current, earlier, speed = "" } = storage.read("games") ?? {};
    this.current = Playtest.restored(course, current, storage.read("times"));
    this.earlier = [earlier].flat().flatMap((saved) => Playtest.restored(course, saved, saved?.times) ?? []);
    this.speed = speed;
  }

  /** Newest first. */
  all() {
    return this.current ? [this.current, ...this.earlier] : this.earlier;
  }

  /** Put a new game on the table. @param {Match} match */
  begin(match) {
    if (this.current?.isWorthSending()) this.earlier.unshift(this.current);
    this.current = new Playtest(match, (this.earlier[0]?.number ?? 0) + 1);
    while (this.isOverfull()) {
      const sent = this.earlier.slice(1).filter((game) => game.isSent());
      const leaving = sent.pop() ?? this.earlier[this.earlier.length - 1];
      this.earlier = this.earlier.filter((game) => game !== leaving);
    }
    return this.current;
  }

  isOverfull() {
    const actions = this.earlier.reduce((sum, game) => sum + game.match.actions.length, 0);
    return this.earlier.length > (actions > MOST_EARLIER_ACTIONS ? 1 : MOST_EARLIER_GAMES);
  }

  /** Returns whether the browser let us keep them. */
  keep() {
    const earlier = this.earlier.map((game) => ({ ...game.saved(), times: game.times }));
    const games = { current: this.current?.saved(), earlier, speed: this.speed };
    return this.storage.write({ games, times: this.current?.times ?? null }, true);
  }

  /** Time passes in a tab that is only looked at too, so it is no news to the others. */
  keepTimes() {
    if (this.current?.times && !this.storage.isBehind()) this.storage.write({ times: this.current.times }, false);
  }
}
