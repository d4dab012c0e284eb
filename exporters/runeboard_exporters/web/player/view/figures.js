// The pawns and the rivals on the board. Those of one player on one space are a stack, which shows their number.
// Those on their start wait in its yard, if it has one with room for all.

import { guide } from "../guide.js";
import { byId, prefersStillness, sprite, svg } from "./dom.js";
/** @import { Spot } from "../guide.js" */
/** @import { Match } from "../match.js" */
/** @import { Course, Space } from "../course.js" */
/** @import { Figure, Journey } from "../sitting.js" */

/**
 * @typedef {object} Standing
 * @property {SVGGElement} element
 * @property {string | null} place One that is on its way has none.
 * @property {Spot & {start: string}} [berth] Its own place in a yard.
 */

/** With more stacks on a space, they spread but shrink no further. */
const FULL_TABLE = 6;
/** How far each of a stack's lowest pawns looks out from under the next, in its radii. */
const LEDGES = [0.3, 0.15];
const IN_FRONT = 0.75;
const OUT_OF_A_YARD = 1.3;

/** @param {number} x @param {number} y @param {number} radius */
function placed(x, y, radius) {
  return `translate(${x}px, ${y}px) scale(${radius / 10})`;
}

/** The part of a space that a pawn takes. A start may be large enough to hold its whole yard. @param {Space} space */
export function foothold(space) {
  const place = guide.yards.find(([start]) => start === space.id)?.[1][0];
  return place ? { ...space, radius: Math.min(space.radius, place.radius * OUT_OF_A_YARD) } : space;
}

/** Round spots have room around them, but a cell has neighbors and a number. @param {Space} space */
function pawnRadius(space) {
  return foothold(space).radius * (space.shape === "circle" ? 1.3 : 0.85);
}

/** Where one of several stacks stands, and its number. @param {Space} space @param {number} at @param {number} among */
function standOf(space, at, among) {
  const [radius, angle] = [pawnRadius(space), (2 * Math.PI * at) / among];
  const reach = among > 1 ? radius * (0.42 + 0.08 * among) : 0;
  const size = radius * (among > 1 ? 0.9 - 0.06 * Math.min(among, FULL_TABLE) : 1);
  const [x, y] = [space.x - reach * Math.cos(angle), space.y - reach * Math.sin(angle)];
  // In a crowd, a number lies on the outside, where it covers nobody else.
  const [right, down] = among > 2 ? [-Math.cos(angle), -Math.sin(angle)] : [among > 1 && at === 0 ? -0.5 : 0.6, 0.75];
  const count = { x: x + right * size, y: y + down * size, radius: radius * (among > 2 ? 0.4 : 0.48) };
  return { x, y, size, count };
}

/** In front of a crowd. @param {Space} space */
function frontOf(space) {
  const { count, ...stand } = standOf(space, 0, 1);
  return { ...stand, size: stand.size * IN_FRONT, count };
}

/** @template T @param {T[]} items @param {(item: T) => unknown} keyOf */
function grouped(items, keyOf) {
  /** @type {Map<unknown, T[]>} */
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}

/** @param {Match} match @param {Figure} figure */
function elementFor({ seats }, { seat, rival }) {
  const halo = svg("circle", { class: "halo", r: 12 });
  if (rival !== undefined) return svg("g", { class: "rival", "data-rival": rival }, halo, sprite(`rival-${rival}`));
  if (seat === undefined) return svg("g", { class: "pawn" }, halo, sprite("shared-pawn"));
  return svg("g", { class: "pawn", "data-seat": seat }, halo, sprite(`piece-${seats[seat].piece}`));
}

/** @param {Standing} figure */
function isWaiting({ place, berth }) {
  return berth?.start === place;
}

/** For each of the figures. @param {Match} match */
function berthsOf({ sitting }) {
  const yards = new Map(guide.yards);
  const starts = sitting.figures.map(({ seat = 0, rival }) => (rival === undefined ? sitting.starts[seat] : ""));
  return starts.map((start, figure) => {
    const [places, sharers] = [yards.get(start) ?? [], [...starts.keys()].filter((each) => starts[each] === start)];
    return sharers.length <= places.length ? { ...places[sharers.indexOf(figure)], start } : undefined;
  });
}

export class Figures {
  /** @param {Course} course */
  constructor(course) {
    this.course = course;
    this.layer = byId("pawns", SVGGElement);
    this.counts = byId("counts", SVGGElement);
    /** @type {(Figure & Standing)[]} */
    this.all = [];
  }

  clear() {
    this.layer.replaceChildren();
    this.counts.replaceChildren();
    this.all = [];
  }

  /** @param {Match} match */
  show(match) {
    const { sitting, flow } = match;
    if (this.all.length === 0) {
      const berths = berthsOf(match);
      this.all = sitting.figures.map((figure, at) => {
        return { ...figure, element: elementFor(match, figure), place: null, berth: berths[at] };
      });
      for (const { rival, element } of this.all) if (rival === undefined && !guide.has_pawns) element.replaceChildren();
      this.layer.append(...this.all.map(({ element }) => element));
    }
    sitting.places().forEach((place, at) => (this.all[at].place = place));
    this.arrange();
    // Of several pawns, only those that may move stand out.
    for (const { seat, element } of guide.family.pawns === 1 ? this.all : []) {
      element.classList.toggle("current", seat === flow.seat);
      if (seat === flow.seat) this.raise(element);
    }
  }

  /** @param {SVGGElement} element */
  raise(element) {
    if (this.layer.lastChild !== element) this.layer.append(element);
  }

  /**
   * The pawns that may be picked come to the front of a crowd, and the first in a yard steps on its start.
   * @param {number} seat @param {string[]} spaces
   */
  bringForward(seat, spaces) {
    const own = this.all.filter((each) => each.rival === undefined && (each.seat ?? seat) === seat);
    const next = own.find(isWaiting);
    const ready = own.filter((each) => spaces.includes(each.place ?? "") && (each === next || !isWaiting(each)));
    const offered = ready.map(({ element }) => element);
    this.layer.append(...offered);
    this.arrange(offered);
  }

  /** @param {SVGGElement[]} inFront */
  arrange(inFront = []) {
    const waiting = this.all.filter((each) => isWaiting(each) && !inFront.includes(each.element));
    for (const { element, berth } of waiting) {
      if (!berth) continue;
      element.style.transform = placed(berth.x, berth.y, berth.radius);
      element.dataset.space = berth.start;
    }
    const shown = this.all.filter((each) => guide.has_pawns || each.rival !== undefined);
    const standing = shown.filter((each) => each.place !== null && !waiting.includes(each));
    const counts = grouped(standing, ({ place }) => place).flatMap((crowd) => {
      const space = this.course.space(crowd[0].place ?? "");
      const stacks = grouped(crowd, ({ seat, rival }) => `${seat} ${rival}`);
      return stacks.flatMap((stack, at) => {
        const isInFront = stacks.length > 1 && inFront.includes(stack[0].element);
        const { x, y, size, count } = isInFront ? frontOf(space) : standOf(space, at, stacks.length);
        const lowestFirst = [...this.layer.children].flatMap((each) => stack.filter(({ element }) => element === each));
        lowestFirst.forEach(({ element }, height) => {
          const ledge = LEDGES[Math.max(height + LEDGES.length + 1 - stack.length, 0)] ?? 0;
          element.style.transform = placed(x, y + ledge * size, size);
          element.dataset.space = space.id;
        });
        const isBehind = !isInFront && stacks.length > 1 && crowd.some(({ element }) => inFront.includes(element));
        if (stack.length === 1 || isBehind) return [];
        const transform = `translate(${count.x} ${count.y}) scale(${count.radius / 10})`;
        const marks = [svg("circle", { r: 9 }), svg("text", { y: 5.4 }, String(stack.length))];
        return [svg("g", { class: "count", transform, "data-space": space.id }, ...marks)];
      });
    });
    this.counts.replaceChildren(...counts);
  }

  /** @param {Journey[]} journeys @param {number} duration @param {number} height Of each hop, as a scale. */
  async move(journeys, duration, height) {
    const movers = journeys.map(({ figure, way }) => ({ mover: this.all[figure], way }));
    for (const { mover, way } of movers) {
      const spaces = way.map((id) => this.course.space(id));
      const frames = spaces.flatMap((space, index) => {
        const [next, radius] = [spaces[index + 1], pawnRadius(space)];
        const standing = { transform: placed(space.x, space.y, radius), easing: "ease-in" };
        if (!next) return [standing];
        const aloft = placed((space.x + next.x) / 2, (space.y + next.y - space.radius) / 2, radius * height);
        return [standing, { transform: aloft, easing: "ease-out" }];
      });
      const { berth } = mover;
      if (isWaiting(mover)) frames[0].transform = mover.element.style.transform;
      if (berth?.start === way[way.length - 1]) {
        frames[frames.length - 1].transform = placed(berth.x, berth.y, berth.radius);
      }
      mover.place = null;
      this.raise(mover.element);
      mover.element.style.transform = frames[frames.length - 1].transform;
      if (!prefersStillness()) mover.element.animate(frames, { duration });
    }
    this.arrange();
    // Not the animation's own promise, which may never settle in a hidden tab.
    await new Promise((resolve) => setTimeout(resolve, duration));
    for (const { mover, way } of movers) mover.place = way[way.length - 1];
    this.arrange();
  }
}
