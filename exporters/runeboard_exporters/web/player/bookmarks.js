// How far a reader has got in a book. A level is known by how it plays, so a new edition keeps what still holds.

/** @import { Storage } from "./storage.js" */
/** @typedef {"new" | "begun" | "done"} Progress */

/** @type {Progress[]} */
const IN_ORDER = ["new", "begun", "done"];
/** Books of one title share a place in the storage, so levels that this one lacks are kept too. */
const MOST_KEPT = 3000;

export class Bookmarks {
  /** @param {Storage} storage @param {string[]} keys Of its levels. */
  constructor(storage, keys) {
    this.storage = storage;
    this.keys = keys;
    storage.catchUp();
  }

  /** The one that was opened last comes last. Read each time, as another tab may have played on. */
  kept() {
    const entries = [this.storage.read("levels")].flat();
    /** @type {[string, Progress][]} */
    const sound = entries.filter((entry) => Array.isArray(entry) && IN_ORDER.includes(entry[1]));
    return new Map(sound);
  }

  states() {
    const kept = this.kept();
    return this.keys.map((key) => kept.get(key) ?? "new");
  }

  /** The first level that is not done, counting on from the one that was opened last. -1 if all are. */
  next() {
    const latest = [...this.kept().keys()].filter((key) => this.keys.includes(key)).pop();
    const [states, from] = [this.states(), this.keys.indexOf(latest ?? "")];
    const ahead = states.findIndex((state, at) => at >= from && state !== "done");
    return ahead < 0 ? states.findIndex((state) => state !== "done") : ahead;
  }

  /** What is done stays done. @param {number} at @param {Progress} state */
  note(at, state) {
    const [kept, key] = [this.kept(), this.keys[at]];
    const furthest = IN_ORDER[Math.max(IN_ORDER.indexOf(state), IN_ORDER.indexOf(kept.get(key) ?? "new"))];
    kept.delete(key);
    this.storage.write({ levels: [...kept.set(key, furthest)].slice(-MOST_KEPT) }, false);
  }
}
