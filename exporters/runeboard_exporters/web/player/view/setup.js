// The dialog in which people choose who plays.

import { guide, words } from "../guide.js";
import { withPieces } from "../seating.js";
import { button, byId, html, portrait } from "./dom.js";
/** @import { Match, Seat } from "../match.js" */

/** @type {Seat["controller"][]} */
const CONTROLLERS = ["human", "casual", "expert"];
const LONGEST_NAME = 24;

/** What a player is called who gives no name. @param {Seat} seat */
function pieceName(seat) {
  return guide.pieces.find(({ id }) => id === seat.piece)?.name ?? "";
}

/** @param {Seat[]} seats With the pieces that they play with. */
export function named(seats) {
  return seats.map((seat) => ({ ...seat, name: seat.name.trim() || pieceName(seat) }));
}

export class Setup {
  /** @param {(seats: Seat[]) => void} start They may have no names yet. */
  constructor(start) {
    this.dialog = byId("setup-dialog", HTMLDialogElement);
    this.list = byId("seats", HTMLElement);
    this.adder = byId("add-player", HTMLButtonElement);
    this.pieces = guide.pieces.map(({ id }) => id);
    /** @type {Seat[]} */
    this.seats = [];
    this.add("human");
    while (this.seats.length < Math.max(2, guide.fewest_players)) this.add("casual");
    this.adder.addEventListener("click", () => {
      this.add("human");
      this.show(this.seats.length - 1);
    });
    byId("setup-form", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.dialog.close();
      start(this.seats.map((seat) => ({ ...seat, stones: [] })));
    });
  }

  /** @param {Match | null} match The game that a new one would replace. */
  open(match) {
    const unnamed = (/** @type {Seat} */ seat) => ({ ...seat, name: seat.name === pieceName(seat) ? "" : seat.name });
    if (match) this.seats = match.seats.map(unnamed);
    byId("replaces", HTMLElement).hidden = !match || match.flow.ending !== null;
    this.show();
    this.dialog.showModal();
  }

  /** The next piece after this one that nobody has. @param {string} piece */
  freePiece(piece) {
    const at = this.pieces.indexOf(piece) + 1;
    const inTurn = [...this.pieces.slice(at), ...this.pieces.slice(0, at)];
    return inTurn.find((each) => this.seats.every((seat) => seat.piece !== each)) ?? inTurn[0];
  }

  /** @param {Seat["controller"]} controller */
  add(controller) {
    this.seats.push({ name: "", controller, piece: this.freePiece(""), stones: [] });
  }

  /** With every piece in use, two players swap. @param {Seat} seat */
  changePiece(seat) {
    const piece = this.freePiece(seat.piece);
    for (const other of this.seats) if (other.piece === piece) other.piece = seat.piece;
    seat.piece = piece;
  }

  /** @param {number} row The one that gets the focus. */
  show(row = -1) {
    this.seats = withPieces(this.seats);
    this.list.replaceChildren(...this.seats.map((seat, index) => this.row(seat, index)));
    this.adder.hidden = this.seats.length >= guide.most_players;
    const focused = this.list.children[row]?.querySelector("button, select");
    if (focused instanceof HTMLElement) focused.focus();
  }

  /** @param {Seat} seat @param {number} index */
  row(seat, index) {
    const fields = { number: index + 1, piece: pieceName(seat) };
    const label = (/** @type {string} */ key) => words(`page.setup.${key}`, fields);
    const change = () => {
      this.changePiece(seat);
      this.show(index);
    };
    const piece = guide.seat_pieces[0].length
      ? html("span", { class: "piece", role: "img", "aria-label": fields.piece }, portrait(seat))
      : button([portrait(seat)], change, { class: "piece", "aria-label": label("change-piece") });
    const name = html("input", { "aria-label": label("name"), placeholder: fields.piece, maxlength: LONGEST_NAME });
    name.dir = "auto";
    name.value = seat.name;
    name.addEventListener("input", () => (seat.name = name.value));
    const options = CONTROLLERS.map((value) => html("option", { value }, label(value)));
    const controller = html("select", { "aria-label": label("controller") }, ...options);
    controller.value = seat.controller;
    controller.addEventListener("change", () => (seat.controller = CONTROLLERS[controller.selectedIndex]));
    const remove = () => {
      this.seats.splice(index, 1);
      this.show(Math.max(index - 1, 0));
    };
    const remover = button("×", remove, { class: "remove", "aria-label": label("remove") });
    remover.disabled = this.seats.length === 1;
    return html("li", {}, piece, name, controller, remover);
  }
}
