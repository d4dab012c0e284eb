// Three quick questions. The first stands under the end of a game, and answering it brings up the others.

import { byId } from "./dom.js";
/** @import { Feedback, Playtest } from "../playtest.js" */

/** @param {HTMLElement} holder @param {Feedback} feedback */
function showAnswers(holder, { fun, length }) {
  for (const each of holder.querySelectorAll("button")) {
    const given = { fun: String(fun), length }[each.name];
    if (each.name) each.setAttribute("aria-pressed", String(each.value === given));
  }
}

export class Questions {
  /** @param {() => void} changed @param {(game: Playtest) => void} send */
  constructor(changed, send) {
    this.changed = changed;
    this.dialog = byId("feedback-dialog", HTMLDialogElement);
    this.rating = byId("rating", HTMLElement);
    this.confusing = byId("confusing", HTMLTextAreaElement);
    /** @type {Playtest | null} */
    this.onTable = null;
    /** The game that the dialog asks about. @type {Playtest | null} */
    this.game = null;
    for (const face of this.rating.querySelectorAll("button")) {
      face.addEventListener("click", () => {
        if (this.onTable) this.open(this.onTable);
        this.answer({ fun: Number(face.value) });
      });
    }
    for (const each of this.dialog.querySelectorAll("button")) {
      if (!each.name) continue;
      const value = each.name === "fun" ? Number(each.value) : each.value;
      const isGiven = () => each.getAttribute("aria-pressed") === "true";
      each.addEventListener("click", () => this.answer({ [each.name]: isGiven() ? undefined : value }));
    }
    this.confusing.addEventListener("input", () => this.answer({ confusing: this.confusing.value }));
    byId("feedback-send", HTMLButtonElement).addEventListener("click", () => {
      this.dialog.close();
      if (this.game) send(this.game);
    });
  }

  /** @param {Playtest | null} game */
  showRating(game) {
    this.onTable = game;
    showAnswers(this.rating, game?.feedback ?? {});
  }

  /** @param {Playtest} game */
  open(game) {
    this.game = game;
    this.confusing.value = game.feedback.confusing ?? "";
    showAnswers(this.dialog, game.feedback);
    this.dialog.showModal();
  }

  /** @param {Feedback} answers */
  answer(answers) {
    if (!this.game) return;
    this.game.answer(answers);
    showAnswers(this.dialog, this.game.feedback);
    this.changed();
  }
}
