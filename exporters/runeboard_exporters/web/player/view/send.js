// Hands the tester a game's record: to the share sheet where there is one, and else as a download.

import { words } from "../guide.js";
import { verdict } from "../narration.js";
import { recordName, recordText } from "../record.js";
import { byId, html } from "./dom.js";
import { listRemarks } from "./remarks.js";
/** @import { Playtest } from "../playtest.js" */
/** @import { Playable } from "../course.js" */
/** @import { Shelf } from "../shelf.js" */

/** Chromium shares no JSON, although `canShare` says that it would. @param {string} name @param {string} text */
function toShare(name, text) {
  return { files: [new File([text], `${name}.txt`, { type: "text/plain" })] };
}

/** @param {Playtest} game */
function titleOf(game) {
  const { match, number } = game;
  const state = match.flow.ending ? verdict(match)[0] : words("table.turn-number", { number: match.flow.turns || 1 });
  const title = words("page.send.game", { number, state });
  return game.isSent() ? words("page.send.game-sent", { title }) : title;
}

export class Sender {
  /**
   * @param {Playable} playable @param {Shelf} shelf @param {() => void} changed
   * @param {(game: Playtest) => void} ask Brings up the three questions.
   */
  constructor(playable, shelf, changed, ask) {
    this.playable = playable;
    this.shelf = shelf;
    this.changed = changed;
    this.dialog = byId("send-dialog", HTMLDialogElement);
    this.picker = byId("which-game", HTMLSelectElement);
    this.comment = byId("comment", HTMLTextAreaElement);
    this.status = byId("send-status", HTMLElement);
    this.address = "";
    const [share, download] = [byId("share", HTMLButtonElement), byId("download", HTMLButtonElement)];
    share.hidden = !navigator.canShare?.(toShare("game", ""));
    download.className = share.hidden ? "action" : "other";
    share.addEventListener("click", () => void this.share(this.game()));
    download.addEventListener("click", () => this.download(this.game()));
    this.picker.addEventListener("change", () => this.show(this.game()));
    this.comment.addEventListener("input", () => {
      this.game().setComment(this.comment.value);
      this.noteChange();
    });
    byId("to-questions", HTMLButtonElement).addEventListener("click", () => {
      this.dialog.close();
      ask(this.game());
    });
  }

  game() {
    return this.shelf.all()[this.picker.selectedIndex];
  }

  /** @param {Playtest} [game] Or else the newest in which anything has happened. */
  open(game) {
    const games = this.shelf.all();
    this.show(game ?? games.find((each) => each.isWorthSending()) ?? games[0]);
    this.dialog.showModal();
  }

  /** @param {Playtest} game */
  show(game, status = "") {
    this.comment.value = game.comment;
    listRemarks(byId("send-remarks", HTMLElement), game, () => this.noteChange());
    this.showState(game, status);
  }

  /** @param {Playtest} game @param {string} status */
  showState(game, status) {
    const games = this.shelf.all();
    this.picker.replaceChildren(...games.map((each) => new Option(titleOf(each), String(each.number))));
    this.picker.selectedIndex = games.indexOf(game);
    this.picker.hidden = games.length < 2;
    const isOutdated = game.sentAt !== null && game.sentAt !== game.changes;
    this.status.textContent = status || (isOutdated ? words("page.send.changed") : "");
  }

  noteChange() {
    this.showState(this.game(), "");
    this.changed();
  }

  /** @param {Playtest} game */
  async share(game) {
    // The game may go on while the sheet is open.
    const { changes } = game;
    try {
      await navigator.share(toShare(recordName(this.playable.title, game), recordText(this.playable, game)));
      this.noteSent(game, changes, words("page.send.shared"));
    } catch (error) {
      // The tester has closed the sheet, or it is open already.
      const isNoFault = error instanceof Error && ["AbortError", "InvalidStateError"].includes(error.name);
      if (!isNoFault) this.download(game);
    }
  }

  /** @param {Playtest} game */
  download(game) {
    // The last address lives until the next, because a browser may ask before it reads one.
    URL.revokeObjectURL(this.address);
    this.address = URL.createObjectURL(new Blob([recordText(this.playable, game)], { type: "application/json" }));
    const file = `${recordName(this.playable.title, game)}.json`;
    html("a", { href: this.address, download: file }).click();
    this.noteSent(game, game.changes, words("page.send.downloaded", { file }));
  }

  /** @param {Playtest} game @param {number} changes Those that the file holds. @param {string} status */
  noteSent(game, changes, status) {
    game.sentAt = changes;
    this.show(game, changes === game.changes ? status : "");
    this.changed();
  }
}
