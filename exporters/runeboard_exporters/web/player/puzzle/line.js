// What tracing draws on the board: the line, the pawn, the hint's dots, exits, taken keys and open doors.

import { byId, sprite, svg } from "../view/dom.js";
/** @import { Disc } from "../course.js" */
/** @import { Maze } from "./maze.js" */
/** @import { Stride, Trace } from "./trace.js" */

/** The line is in pieces of so many steps, so that a step has only the last one drawn again. */
const PIECE = 32;
// In radii.
const [LINE, PAWN] = [0.42, 0.92];

/** A group in which a space has a radius of 10. @param {Disc} space @param {SVGElement[]} parts */
function on({ x, y, radius }, ...parts) {
  return svg("g", { transform: `translate(${x} ${y}) scale(${radius / 10})` }, ...parts);
}

export class Line {
  /** @param {Maze} maze @param {number} radius Of the usual space. */
  constructor(maze, radius) {
    this.maze = maze;
    this.width = radius * LINE;
    this.layer = byId("line", SVGGElement);
    this.layer.setAttribute("stroke-width", String(this.width));
    this.ripple = svg("circle", { class: "beckon", r: 11 });
    this.pawn = svg("g", { class: "current" }, this.ripple, svg("circle", { class: "halo", r: 12 }), sprite("pawn"));
    /** @type {Stride[]} */
    this.drawn = [];
    this.marked = "";
    byId("pawns", SVGGElement).append(this.pawn);
  }

  /** @param {Trace} trace */
  show(trace) {
    const { strides } = trace;
    let same = Math.min(strides.length, this.drawn.length);
    while (same && strides[same - 1] !== this.drawn[same - 1]) same -= 1;
    while (this.layer.childElementCount > Math.floor(same / PIECE)) this.layer.lastChild?.remove();
    for (let first = this.layer.childElementCount * PIECE; first < strides.length; first += PIECE) {
      this.layer.append(this.piece(strides.slice(first, first + PIECE)));
    }
    const last = strides[strides.length - 1];
    this.pawn.classList.toggle("leaping", same < strides.length && (!last.isStep || last.onto !== trace.here));
    this.drawn = [...strides];
    const { x, y, radius } = this.maze.spaces[trace.here];
    this.pawn.style.transform = `translate(${x}px, ${y}px) scale(${(radius * PAWN) / 12})`;
    this.pawn.dataset.space = String(trace.here);
    this.ripple.style.display = strides.length ? "none" : "";
    this.mark(trace);
  }

  /** Jumps are thin and dotted. @param {Stride[]} strides */
  piece(strides) {
    const walks = strides.map(({ before, onto, isStep }) => (isStep ? this.maze.stroke(before.space, onto) : ""));
    const jumps = strides.flatMap(({ before, onto, isStep, after }) => {
      const isTrip = !isStep && before.step !== "start";
      const [one, other] = [this.maze.spaces[isTrip ? before.space : onto], this.maze.spaces[after.space]];
      return one === other ? [] : `M${one.x} ${one.y}L${other.x} ${other.y}`;
    });
    const dotted = { "stroke-width": this.width * 0.6, "stroke-dasharray": `0 ${this.width * 1.6}` };
    return svg("g", {}, svg("path", { d: walks.join("") }), svg("path", { d: jumps.join(""), ...dotted }));
  }

  /** @param {Trace} trace */
  mark(trace) {
    const [taken, opened] = [trace.taken(), trace.opened()];
    if (this.marked === (this.marked = `${taken} ${opened}`)) return;
    const signs = (/** @type {number[]} */ spaces, /** @type {string} */ name) => {
      return spaces.map((space) => on(this.maze.spaces[space], svg("g", { class: name }, sprite(name))));
    };
    byId("passed", SVGGElement).replaceChildren(...signs(taken, "taken"), ...signs(opened, "opened"));
  }

  /** @param {number[]} way From the pawn's space. */
  advise(way) {
    const dots = byId("advice", SVGPathElement);
    dots.setAttribute("d", way.slice(1).map((space, at) => this.maze.stroke(way[at], space)).join(""));
    dots.setAttribute("stroke-width", String(this.width * 1.4));
    dots.setAttribute("stroke-dasharray", `0 ${this.width * 2.38}`);
  }

  /** @param {number[]} spaces In the order of their numbers. @param {number} [advised] */
  offer(spaces, advised) {
    const offers = spaces.map((space, at) => {
      const parts = [svg("circle", { class: "beckon", r: 9 }), svg("circle", { r: 8.5 })];
      const [number, sort] = [svg("text", { y: 4.3 }, String(at + 1)), space === advised ? "offer advised" : "offer"];
      return on(this.maze.spaces[space], svg("g", { class: sort }, ...parts, number));
    });
    byId("offers", SVGGElement).replaceChildren(...offers);
  }

  /** Show for a moment which space was refused. @param {number} space */
  bar(space) {
    const ring = on(this.maze.spaces[space], svg("circle", { class: "barred", r: 10 }));
    byId("offers", SVGGElement).append(ring);
    setTimeout(() => ring.remove(), 900);
  }
}
