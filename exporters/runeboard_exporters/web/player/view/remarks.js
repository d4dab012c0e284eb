// Remarks that a tester pins to spaces: picking the space, writing, and the pins on the board.

import { placeName, words } from "../guide.js";
import { gapTo, least, nextInDirection } from "./aim.js";
import { button, byId, html, nodesOf, svg, upon } from "./dom.js";
import { placeOfTap } from "./finger.js";
import { focusGame } from "./focus.js";
import { ARROWS } from "./keys.js";
import { targetOn } from "./targets.js";
/** @import { Playtest } from "../playtest.js" */
/** @import { Space } from "../course.js" */
/** @import { BoardView } from "./board.js" */

const PIN = "M0 0C-2-4-5-5.5-5-9A5 5 0 1 1 5-9C5-5.5 2-4 0 0ZM-1.8-9a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0-3.6 0";
/** In tenths of a space's radius, from its center. */
const TIP = { x: 6, y: -3 };
const HEAD = { x: TIP.x, y: TIP.y - 9, radius: 5.5 };
/** Pixels by which a tap may miss a space. The dialog names it before anything is pinned. */
const NEAR_MISS = 24;

/** A bare number reads well in the log, but not by itself. @param {string} id */
function titleOf(id) {
  const label = placeName(id);
  return /^\d/.test(label) ? words("place.numbered", { label }) : label;
}

/** @param {Space} space @param {{x: number, y: number}} point */
function isOnPin({ x, y, radius }, point) {
  const unit = radius / 10;
  return Math.hypot(point.x - x - HEAD.x * unit, point.y - y - HEAD.y * unit) <= HEAD.radius * unit;
}

/**
 * List a game's drafts and remarks, each with a button that removes it.
 * @param {HTMLElement} list @param {Playtest} game @param {() => void} changed
 * @param {string} [writing] The space whose draft is in view already.
 */
export function listRemarks(list, game, changed, writing) {
  const doing = (/** @type {() => void} */ change) => () => {
    change();
    listRemarks(list, game, changed, writing);
    changed();
  };
  /** @type {(title: string, text: string, remove: () => void, ...others: HTMLElement[]) => HTMLElement} */
  const item = (title, text, remove, ...others) => {
    const remover = button("×", doing(remove), { class: "remove", "aria-label": words("page.remark.remove") });
    const written = html("p", {}, html("small", {}, title), html("span", { dir: "auto" }, text));
    return html("li", {}, written, ...others, remover);
  };
  const remarks = game.remarks.map((remark) => item(titleOf(remark.space), remark.text, () => game.unpin(remark)));
  const drafts = [...game.drafts].flatMap(([space, text]) => {
    if (space === writing) return [];
    const pinner = button(words("page.remark.pin"), doing(() => game.pin(space)), { class: "other" });
    pinner.disabled = !game.hasRoomForRemarks();
    return item(words("page.remark.draft", { place: titleOf(space) }), text, () => game.draft(space, ""), pinner);
  });
  list.replaceChildren(...[...remarks, ...drafts].reverse());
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
    this.text.addEventListener("input", () => {
      this.game?.draft(this.space.id, this.text.value);
      changed();
    });
    this.pinner.addEventListener("click", () => {
      this.game?.pin(this.space.id);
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
    const pins = this.spacesWithPins().map((space) => {
      const sort = game?.drafts.has(space.id) ? "pin draft" : "pin";
      return upon(space, svg("path", { class: sort, d: PIN, transform: `translate(${TIP.x} ${TIP.y})` }));
    });
    byId("pins", SVGGElement).replaceChildren(...pins);
    this.allowPinning();
  }

  spacesWithPins() {
    const ids = this.game ? [...this.game.remarks.map(({ space }) => space), ...this.game.drafts.keys()] : [];
    return [...new Set(ids)].map((id) => this.board.course.space(id));
  }

  allowPinning() {
    const isFull = this.game?.hasRoomForRemarks() === false;
    byId("remarks-full", HTMLElement).hidden = !isFull;
    this.pinner.disabled = isFull || this.text.value.trim() === "";
  }

  togglePicking() {
    if (!this.picking.hidden) return this.stopPicking();
    this.setPicking(true);
    const { camera, course } = this.board;
    this.pointAt(course.spaces.find((space) => space === camera.subject[0]) ?? this.space);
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

  /** Whether a tap on the board picks a space or opens a pin, and so is no move. @param {MouseEvent} event */
  takesTap(event) {
    const isPicking = !this.picking.hidden;
    const space = event.detail === 0 ? isPicking && this.space : this.spaceMeantBy(event, isPicking);
    if (space) this.write(space);
    return isPicking || Boolean(space);
  }

  /** A pin's head always opens it. Its space does too, unless that is on offer.
   * @param {MouseEvent} event @param {boolean} isPicking */
  spaceMeantBy(event, isPicking) {
    const { camera, course, targets } = this.board;
    const point = camera.pointAt(placeOfTap(event));
    const nearest = least(course.spaces, (space) => gapTo(space, point));
    const near = nearest && gapTo(nearest, point) * camera.view.scale < NEAR_MISS ? nearest : undefined;
    const pinned = this.spacesWithPins();
    const hit = pinned.find((space) => isOnPin(space, point));
    if (isPicking || hit) return hit ?? near;
    return near && pinned.includes(near) && !targets.offerMeantBy(event) ? near : undefined;
  }

  /** @param {Space} space */
  write(space) {
    if (!this.game) return;
    this.space = space;
    this.setPicking(false);
    const question = words("page.remark.question", { place: titleOf(space.id) });
    byId("remark-question", HTMLElement).replaceChildren(...nodesOf(question));
    this.text.value = this.game.drafts.get(space.id) ?? "";
    this.allowPinning();
    listRemarks(byId("remark-list", HTMLElement), this.game, this.changed, space.id);
    this.dialog.showModal();
  }
}
