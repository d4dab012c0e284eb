// What lies on the board: pawns, tiles, and the spaces on offer.

import { words } from "../guide.js";
import { Camera } from "./camera.js";
import { byId, prefersStillness, sprite, svg } from "./dom.js";
import { listenToGestures } from "./gestures.js";
/** @import { Match } from "../match.js" */
/** @import { Color, Course, Playable, Space } from "../rules/course.js" */
/** @import { GameEvent } from "../rules/flow.js" */

/** @typedef {{space: string, title: string, take: () => void, way?: string[], tile?: Color}} Offer */

/** A tap that misses a space on offer by fewer pixels than this still takes it. */
const NEAR_MISS = 14;
const POINTER = "M0-13L-7.5-21.5H-3.5V-27H3.5V-21.5H7.5Z";
const HOP_MILLISECONDS = 190;
const LEAP_MILLISECONDS = 850;
const LONGEST_WALK_MILLISECONDS = 2200;

/** @param {number} x @param {number} y @param {number} radius */
function placed(x, y, radius) {
  return `translate(${x}px, ${y}px) scale(${radius / 10})`;
}

/** Round spots have room around them, but a cell has neighbors and a number. @param {Space} space */
function pawnRadius(space) {
  return space.radius * (space.shape === "circle" ? 1.3 : 0.85);
}

/** A group in which the space has a radius of 10. @param {Space} space @param {SVGElement[]} parts */
function upon(space, ...parts) {
  return svg("g", { transform: `translate(${space.x} ${space.y}) scale(${space.radius / 10})` }, ...parts);
}

export class BoardView {
  /** @param {Playable} playable @param {Course} course @param {() => number} pace */
  constructor(playable, course, pace) {
    this.course = course;
    this.pace = pace;
    this.camera = new Camera(byId("stage", HTMLElement), byId("sheet", HTMLElement), playable, pace);
    this.tiles = byId("tiles", SVGGElement);
    this.pawns = byId("pawns", SVGGElement);
    this.targets = byId("targets", SVGGElement);
    this.route = byId("route", SVGPolylineElement);
    /** @type {SVGGElement[]} */
    this.pawnOfSeat = [];
    /** @type {Map<Element, Offer>} */
    this.offers = new Map();
    listenToGestures(this.camera, (event) => this.tap(event));
  }

  clear() {
    this.tiles.replaceChildren();
    this.pawns.replaceChildren();
    this.pawnOfSeat = [];
  }

  /** Put everything where the match has it. @param {Match} match */
  show(match) {
    const { pawns, tiles } = match.state.position();
    if (pawns.length) this.showPawns(match, pawns);
    for (const [id, { seat, color }] of [...tiles].slice(this.tiles.childElementCount)) {
      const space = this.course.space(id);
      const crest = svg("g", { transform: "translate(5.4 -5.4)" }, sprite(`piece-${match.seats[seat].piece}`, 3.7));
      const parts = [sprite(`edge-${space.shape}`, 9.5), sprite(`tile-${space.shape}-${color}`, 7.4), crest];
      const tile = upon(space, svg("g", { class: `tile seat-${seat}` }, ...parts));
      tile.dataset.space = id;
      this.tiles.append(tile);
    }
  }

  /** @param {Match} match @param {string[]} position */
  showPawns(match, position) {
    position.forEach((id, seat) => {
      if (!this.pawnOfSeat[seat]) {
        const halo = svg("circle", { class: "halo", r: 12 });
        const piece = sprite(`piece-${match.seats[seat].piece}`);
        this.pawnOfSeat[seat] = this.pawns.appendChild(svg("g", { class: "pawn", "data-seat": seat }, halo, piece));
      }
      const { x, y } = this.course.space(id);
      const radius = pawnRadius(this.course.space(id));
      const company = position.filter((other) => other === id).length;
      const angle = (2 * Math.PI * position.slice(0, seat).filter((other) => other === id).length) / company;
      const reach = company > 1 ? radius * (0.42 + 0.08 * company) : 0;
      const size = radius * (company > 1 ? 0.9 - 0.06 * company : 1);
      const pawn = this.pawnOfSeat[seat];
      pawn.style.transform = placed(x - reach * Math.cos(angle), y - reach * Math.sin(angle), size);
      pawn.dataset.space = id;
      pawn.classList.toggle("current", seat === match.flow.seat);
    });
    const current = this.pawnOfSeat[match.flow.seat];
    if (this.pawns.lastChild !== current) this.pawns.append(current);
  }

  /** Act out an event that changes the board. @param {Match} match @param {GameEvent} event */
  async perform(match, event) {
    if (event.kind === "laid" && event.space !== undefined) {
      this.show(match);
      this.tiles.lastElementChild?.firstElementChild?.classList.add("fresh");
      this.camera.follow([this.course.space(event.space)]);
    }
    if (!event.way) return;
    const way = event.way.map((id) => this.course.space(id));
    const last = way[way.length - 1];
    const pawn = this.pawnOfSeat[event.kind === "displaced" ? (event.other ?? 0) : event.seat];
    this.camera.follow(way);
    const frames = way.flatMap((space, index) => {
      const next = way[index + 1];
      const standing = { transform: placed(space.x, space.y, pawnRadius(space)), easing: "ease-in" };
      if (!next) return [standing];
      const height = event.kind === "passage" ? 0.2 : 1.25;
      const aloft = placed((space.x + next.x) / 2, (space.y + next.y - space.radius) / 2, pawnRadius(space) * height);
      return [standing, { transform: aloft, easing: "ease-out" }];
    });
    pawn.style.transform = placed(last.x, last.y, pawnRadius(last));
    if (prefersStillness()) return;
    const walk = Math.min(HOP_MILLISECONDS * (way.length - 1), LONGEST_WALK_MILLISECONDS);
    const duration = (event.kind.startsWith("moved") ? walk : LEAP_MILLISECONDS) * this.pace();
    pawn.animate(frames, { duration });
    // Not the animation's own promise, which may never settle in a hidden tab.
    await new Promise((resolve) => setTimeout(resolve, duration));
  }

  /** Bring into view the spaces on offer, and the current player's pawn or newest tile. @param {Match} match */
  lookAt(match) {
    const { pawns, tiles } = match.state.position();
    const laid = [...tiles].filter(([, tile]) => tile.seat === match.flow.seat).map(([id]) => id);
    const own = [...laid, ...pawns.filter((_, seat) => seat === match.flow.seat)];
    const ids = [...own.slice(-1), ...[...this.offers.values()].map((offer) => offer.space)];
    this.camera.follow(ids.map((id) => this.course.space(id)));
  }

  /** Mark the spaces that may be chosen, in reading order for the keyboard. @param {Offer[]} offers */
  offer(offers) {
    this.offers.clear();
    this.targets.replaceChildren();
    this.trace([]);
    this.light(offers.flatMap((offer) => (offer.way ? [offer.way] : [])));
    const located = offers.map((offer) => ({ offer, space: this.course.space(offer.space) }));
    located.sort((a, b) => a.space.y - b.space.y || a.space.x - b.space.x);
    located.forEach(({ offer, space }, index) => {
      const size = space.shape === "circle" ? 11.5 : 8.8;
      const ring = (/** @type {string} */ name) => svg("g", { class: name }, sprite(`edge-${space.shape}`, size));
      const sign = offer.tile
        ? svg("g", { class: "ghost" }, sprite(`tile-${space.shape}-${offer.tile}`, 4.2))
        : svg("path", { class: "pointer", d: POINTER });
      const target = upon(space, ring("glow"), ring("rim"), ring("ring"), sign);
      const label = words("page.target", { choice: offer.title, number: index + 1, total: located.length });
      target.setAttribute("aria-label", label);
      target.setAttribute("role", "button");
      target.setAttribute("tabindex", "0");
      target.classList.add("target");
      target.dataset.space = space.id;
      target.addEventListener("pointerenter", () => this.trace(offer.way ?? []));
      target.addEventListener("pointerleave", () => this.trace([]));
      target.addEventListener("focus", () => {
        if (!target.matches(":focus-visible")) return;
        this.trace(offer.way ?? []);
        this.camera.reveal(space);
      });
      target.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        if (!event.repeat) offer.take();
      });
      this.offers.set(this.targets.appendChild(target), offer);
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
    const wide = this.camera.diameter * 1.4;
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

  /** @param {MouseEvent} event */
  tap(event) {
    const point = this.camera.pointAt(event.clientX, event.clientY);
    const gap = (/** @type {Space} */ space) => Math.hypot(space.x - point.x, space.y - point.y) - space.radius;
    const hit = event.target instanceof Element ? event.target.closest(".target") : null;
    const nearest = [...this.offers.values()]
      .map((offer) => ({ offer, pixels: gap(this.course.space(offer.space)) * this.camera.view.scale }))
      .sort((a, b) => a.pixels - b.pixels)[0];
    // One space's ring or pointer may lie over another space, and then that one is meant.
    if (hit && (event.detail === 0 || nearest.pixels > 0)) this.offers.get(hit)?.take();
    else if (nearest && nearest.pixels < NEAR_MISS) nearest.offer.take();
    else if (nearest && !prefersStillness()) this.targets.animate({ opacity: [1, 0.1, 1, 0.1, 1] }, 600);
  }
}
