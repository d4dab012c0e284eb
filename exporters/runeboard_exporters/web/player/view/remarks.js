// Remarks that a tester pins to spaces: picking the space, writing, and the pins on the board.

import { guide, placeName, words } from "../guide.js";
import { gapTo, least, nextInDirection } from "./aim.js";
import { button, byId, html, nodesOf, svg, upon } from "./dom.js";
import { placeOfTap } from "./finger.js";
import { focusGame } from "./focus.js";
import { ARROWS } from "./keys.js";
import { targetOn } from "./targets.js";
/** @import { Playtest } from "../playtest.js" */
/** @import { Space } from "../rules/course.js" */
/** @import { BoardView } from "./board.js" */

const PIN = "M0 0C-2-4-5-5.5-5-9A5 5 0 1 1 5-9C5-5.5 2-4 0 0ZM-1.8-9a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0-3.6 0";
/** Pixels by which a tap may miss a space. The dialog names it before anything is pinned. */
const NEAR_MISS = 24;

/** A bare number reads well in the log, but not by itself. @param {string} id */
function titleOf(id) {
  const label = placeName(id);
  return /^\d/.test(label) ? words("place.numbered", { label }) : label;
}

/** List a game's remarks, each with a button that removes it.
 * @param {HTMLElement} list @param {Playtest} game @param {() => void} changed */
export function listRemarks(list, game, changed) {
  const items = game.remarks.map((remark) => {
    const remove = () => {
      game.unpin(remark);
      listRemarks(list, game, changed);
      changed();
    };
    const text = html("p", {}, html("small", {}, titleOf(remark.space)), html("span", { dir: "auto" }, remark.text));
    return html("li", {}, text, button("×", remove, { class: "remove", "aria-label": words("page.remark.remove") }));
  });
  list.replaceChildren(...items.reverse());
}

export class Remarks {
  /** @param {BoardView} board @param {() => void} changed */
  constructor(board, changed) {
    this.board = board;
    this.changed = changed;
    this.picking = byId("picking", HTMLElement);
    this.dialog = byId("remark-dialog", HTMLDialogElement);
    this.text = byId("remark-text", HTMLTextAreaElement);
    this.pinner = byId("pin", HTMLButtonElement);
    /** @type {Playtest | null} */
    this.game = null;
    /** The space that the keyboard is on, or that the dialog is about. */
    this.space = board.course.spaces[0];
    this.text.addEventListener("input", () => this.allowPinning());
    this.pinner.addEventListener("click", () => {
      this.game?.pin(this.space.id, this.text.value.trim());
      this.dialog.close();
      changed();
    });
    byId("stop-picking", HTMLButtonElement).addEventListener("click", () => this.stopPicking());
    document.addEventListener("keydown", (event) => event.key === "Escape" && this.stopPicking());
  }

  /** Show the pins of the game on the table. @param {Playtest | null} game */
  show(game) {
    this.game = game;
    byId("remark", HTMLButtonElement).disabled = game === null;
    const pins = [...new Set(game?.remarks.map(({ space }) => space))].map((id) => {
      return upon(this.board.course.space(id), svg("path", { class: "pin", d: PIN, transform: "translate(6 -3)" }));
    });
    byId("pins", SVGGElement).replaceChildren(...pins);
    this.allowPinning();
  }

  allowPinning() {
    const isFull = (this.game?.remarks.length ?? 0) >= guide.limits.remarks;
    byId("remarks-full", HTMLElement).hidden = !isFull;
    this.pinner.disabled = isFull || this.text.value.trim() === "";
  }

  togglePicking() {
    if (!this.picking.hidden) return this.stopPicking();
    this.setPicking(true);
    this.pointAt(this.board.camera.subject[0] ?? this.space);
  }

  stopPicking() {
    if (this.picking.hidden) return;
    this.setPicking(false);
    focusGame();
  }

  /** @param {boolean} isOn */
  setPicking(isOn) {
    this.picking.hidden = !isOn;
    for (const each of document.querySelectorAll("#prompt, #targets, #route, #veil, #beacons")) {
      each.toggleAttribute("hidden", isOn);
    }
    byId("cursor", SVGGElement).replaceChildren();
  }

  /** Put the keyboard on a space, from which the arrow keys lead to any other. @param {Space} space */
  pointAt(space) {
    this.space = space;
    const cursor = targetOn(space, titleOf(space.id));
    byId("cursor", SVGGElement).replaceChildren(cursor);
    cursor.addEventListener("keydown", (event) => {
      const direction = ARROWS.get(event.key);
      if (!direction || event.shiftKey) return;
      event.preventDefault();
      this.pointAt(nextInDirection(space, direction, this.board.course.spaces) ?? space);
      this.board.camera.reveal(this.space);
    });
    focusGame();
  }

  /** Whether a tap on the board picks a space, or opens a pin while no space is on offer. @param {MouseEvent} event */
  takesTap(event) {
    const { camera, course, targets } = this.board;
    const point = camera.pointAt(placeOfTap(event));
    const nearest = least(course.spaces, (space) => gapTo(space, point));
    const isNear = nearest && gapTo(nearest, point) * camera.view.scale < NEAR_MISS;
    const isPicking = !this.picking.hidden;
    const isPinned = targets.offers.size === 0 && this.game?.remarks.some(({ space }) => space === nearest?.id);
    if (isPicking && event.detail === 0) this.write(this.space);
    else if (isNear && (isPicking || isPinned)) this.write(nearest);
    return isPicking;
  }

  /** @param {Space} space */
  write(space) {
    if (!this.game) return;
    this.space = space;
    this.setPicking(false);
    const question = words("page.remark.question", { place: titleOf(space.id) });
    byId("remark-question", HTMLElement).replaceChildren(...nodesOf(question));
    this.text.value = "";
    this.allowPinning();
    listRemarks(byId("remark-list", HTMLElement), this.game, this.changed);
    this.dialog.showModal();
  }
}
