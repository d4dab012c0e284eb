// The spaces on offer: how they are marked, and which of them a tap means.

import { guide, words } from "../guide.js";
import { gapTo, least } from "./aim.js";
import { showBeacons } from "./beacons.js";
import { byId, edgeOf, nodesOf, prefersStillness, svg, tileOn, upon } from "./dom.js";
import { foothold } from "./figures.js";
import { placeOfTap } from "./finger.js";
/** @import { Color, Course, Space } from "../course.js" */
/** @import { Spot } from "../guide.js" */
/** @import { Camera } from "./camera.js" */

/**
 * @typedef {object} Offer
 * @property {string} space
 * @property {string} title
 * @property {() => void} take
 * @property {string[]} [way]
 * @property {Color} [tile]
 * @property {"movable" | "picked" | "spare"} [pawn] If it is of the pawn there. Once one is picked, the rest are spare.
 */
/** @typedef {(space?: string) => string} Refusal What to say of a tap on a space that is not on offer, or on none. */

/** A tap on the scenery that misses a round spot by fewer pixels than this still takes it. */
const NEAR_MISS = 14;
/** In radii. */
const APART = 6;
const AROUND_A_PAWN = 1.2;
const IN_A_YARD = 1.4;
const POINTER = "M0-13L-7.5-21.5H-3.5V-27H3.5V-21.5H7.5Z";
const CORNERS = "M-14-6V-14H-6M6-14H14V-6M14 6V14H6M-6 14H-14V6";

const missed = () => words("page.missed");

/** A control on a space, with corners that show when it has the focus.
 * @param {Space} space @param {string} label @param {SVGElement[]} marks */
export function targetOn(space, label, ...marks) {
  const corners = svg("g", { class: "corners" }, svg("path", { d: CORNERS }), svg("path", { d: CORNERS }));
  const target = upon(space, ...marks, corners);
  for (const [name, value] of Object.entries({ class: "target", role: "button", tabindex: "0", "aria-label": label })) {
    target.setAttribute(name, value);
  }
  return target;
}

export class Targets {
  /** @param {Course} course @param {Camera} camera */
  constructor(course, camera) {
    this.course = course;
    this.camera = camera;
    this.layer = byId("targets", SVGGElement);
    this.route = byId("route", SVGPolylineElement);
    /** @type {Map<Element, Offer>} */
    this.offers = new Map();
    /** @type {Refusal} */
    this.whyNot = missed;
    camera.onRest = () => showBeacons(camera, this.spaces());
  }

  spaces() {
    return [...this.offers.values()].map((offer) => this.course.space(offer.space));
  }

  /**
   * Mark the spaces that may be chosen, in reading order for the keyboard.
   * @param {Offer[]} offers @param {Refusal} whyNot
   */
  offer(offers, whyNot = missed) {
    this.whyNot = whyNot;
    this.offers.clear();
    this.layer.replaceChildren();
    showBeacons(this.camera, []);
    this.trace([]);
    this.light(offers.flatMap((offer) => (offer.way ? [offer.way] : [])));
    const located = offers.map((offer) => ({ offer, space: this.course.space(offer.space) }));
    located.sort((a, b) => a.space.y - b.space.y || a.space.x - b.space.x);
    const places = located.map(({ space }) => space);
    located.forEach(({ offer, space }, index) => {
      const size = (space.shape === "circle" ? 11.5 : 8.8) * (offer.pawn ? AROUND_A_PAWN : 1);
      const beckons = offer.pawn !== "picked" && offer.pawn !== "spare";
      const ring = (/** @type {string} */ name) => svg("g", { class: name }, edgeOf(space, size));
      const signs = offer.tile ? [svg("g", { class: "ghost" }, tileOn(space, offer.tile, 4.2))] : [];
      // Among cells, a pointer would cover the next one on offer. A lone cell is hard to find without.
      const isNear = (/** @type {Space} */ other) => other !== space && gapTo(other, space) < APART * space.radius;
      const hasPointer = beckons && !((offer.tile || offer.pawn) && places.some(isNear));
      if (hasPointer) signs.push(svg("path", { class: "pointer", d: POINTER }));
      const label = words("page.target", { choice: offer.title, number: index + 1, total: located.length });
      const rings = [...(beckons ? ["glow"] : []), "rim", "ring"].map(ring);
      const target = targetOn(foothold(space), label, ...rings, ...signs);
      if (offer.pawn) target.dataset.pawn = offer.pawn;
      if (offer.pawn && !beckons) target.setAttribute("aria-pressed", String(offer.pawn === "picked"));
      if (!offer.pawn && offers.some(({ pawn }) => pawn)) target.dataset.preferred = "";
      target.addEventListener("pointerenter", () => this.trace(offer.way ?? []));
      target.addEventListener("pointerleave", () => this.trace([]));
      this.offers.set(this.layer.appendChild(target), offer);
      target.addEventListener("focus", () => {
        if (document.body.dataset.input !== "keys") return;
        this.trace(offer.way ?? []);
        this.camera.reveal(space);
      });
    });
  }

  /** @param {string[]} way */
  pointsOf(way) {
    return way.map((id) => `${this.course.space(id).x},${this.course.space(id).y}`).join(" ");
  }

  /** Dim all but these ways, if there are any. @param {string[][]} ways */
  light(ways) {
    byId("veil", SVGSVGElement).classList.toggle("drawn", ways.length > 0);
    // The old ways stay lit while the veil fades.
    if (ways.length === 0) return;
    // In a maze, a wider beam would light the corridors behind the walls.
    const wide = this.camera.diameter * (guide.has_walls ? 0.95 : 1.4);
    const beams = ways.map((way) => svg("polyline", { points: this.pointsOf([way[0], ...way]), "stroke-width": wide }));
    byId("lit", SVGGElement).replaceChildren(...beams);
  }

  /** Dot the way that a pawn would walk. @param {string[]} way */
  trace(way) {
    const dot = this.camera.diameter / 5;
    this.route.setAttribute("points", this.pointsOf(way));
    this.route.setAttribute("stroke-width", String(dot));
    this.route.setAttribute("stroke-dasharray", `0 ${dot * 1.7}`);
  }

  /** A tap on a pawn in a yard is one on its start. @param {MouseEvent} event */
  pointOf(event) {
    const point = this.camera.pointAt(placeOfTap(event));
    const isHit = (/** @type {Spot} */ { x, y, radius }) => Math.hypot(point.x - x, point.y - y) <= radius * IN_A_YARD;
    const start = guide.yards.find(([, places]) => places.some(isHit))?.[0];
    return start === undefined ? point : this.course.space(start);
  }

  /** A tap on or near another space means that one, whatever ring or pointer lies over it. @param {MouseEvent} event */
  offerMeantBy(event) {
    const hit = event.target instanceof Element ? event.target.closest(".target") : null;
    const pointedAt = (hit && this.offers.get(hit)) ?? undefined;
    if (event.detail === 0) return pointedAt;
    const point = this.pointOf(event);
    const nearest = least(this.course.spaces, (space) => gapTo(space, point));
    if (!nearest) return undefined;
    const pixels = gapTo(nearest, point) * this.camera.view.scale;
    const own = [...this.offers.values()].find((offer) => offer.space === nearest.id);
    if (pixels <= 0) return own;
    if (nearest.shape !== "circle") return undefined;
    return pointedAt ?? (pixels < NEAR_MISS ? own : undefined);
  }

  /** @param {MouseEvent} event */
  tap(event) {
    if (this.offers.size === 0) return;
    const offer = this.offerMeantBy(event);
    if (offer) return offer.take();
    const point = this.pointOf(event);
    const tapped = this.course.spaces.find((space) => gapTo(space, point) <= 0);
    byId("hint", HTMLElement).replaceChildren(...nodesOf(this.whyNot(tapped?.id)));
    if (!prefersStillness()) this.layer.animate({ opacity: [1, 0.1, 1, 0.1, 1] }, 600);
  }
}
