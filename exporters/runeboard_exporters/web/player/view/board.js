// What lies on the board: pawns and tiles.

import { guide } from "../guide.js";
import { Camera } from "./camera.js";
import { byId, prefersStillness, sprite, svg, upon } from "./dom.js";
import { Targets } from "./targets.js";
/** @import { Match } from "../match.js" */
/** @import { Course, Playable, Space } from "../course.js" */
/** @import { GameEvent } from "../sitting.js" */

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

export class BoardView {
  /** @param {Playable} playable @param {Course} course @param {() => number} pace */
  constructor(playable, course, pace) {
    this.course = course;
    this.pace = pace;
    this.camera = new Camera(byId("stage", HTMLElement), byId("sheet", HTMLElement), playable, pace);
    this.tiles = byId("tiles", SVGGElement);
    this.pawns = byId("pawns", SVGGElement);
    this.targets = new Targets(course, this.camera);
    /** @type {SVGGElement[]} */
    this.pawnOfSeat = [];
  }

  clear() {
    this.tiles.replaceChildren();
    this.pawns.replaceChildren();
    this.pawnOfSeat = [];
  }

  /** Put everything where the match has it. @param {Match} match */
  show(match) {
    const { pawns, tiles } = match.sitting.position();
    if (pawns.length) this.showPawns(match, pawns);
    for (const [id, { seat, color }] of [...tiles].slice(this.tiles.childElementCount)) {
      const space = this.course.space(id);
      const crest = svg("g", { transform: "translate(5.4 -5.4)" }, sprite(`piece-${match.seats[seat].piece}`, 3.7));
      const parts = [sprite(`edge-${space.shape}`, 9.5), sprite(`tile-${space.shape}-${color}`, 7.4), crest];
      this.tiles.append(upon(space, svg("g", { class: `tile seat-${seat}` }, ...parts)));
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
    const pawn = this.pawnOfSeat[event.mover];
    this.camera.follow([...way].reverse());
    const frames = way.flatMap((space, index) => {
      const next = way[index + 1];
      const standing = { transform: placed(space.x, space.y, pawnRadius(space)), easing: "ease-in" };
      if (!next) return [standing];
      const height = event.motion === "dive" ? 0.2 : 1.25;
      const aloft = placed((space.x + next.x) / 2, (space.y + next.y - space.radius) / 2, pawnRadius(space) * height);
      return [standing, { transform: aloft, easing: "ease-out" }];
    });
    pawn.style.transform = placed(last.x, last.y, pawnRadius(last));
    const walk = Math.min(HOP_MILLISECONDS * (way.length - 1), LONGEST_WALK_MILLISECONDS);
    const duration = (event.motion === "walk" ? walk : LEAP_MILLISECONDS) * this.pace();
    if (!prefersStillness()) pawn.animate(frames, { duration });
    // Not the animation's own promise, which may never settle in a hidden tab.
    await new Promise((resolve) => setTimeout(resolve, duration));
  }

  /** Bring into view the spaces or rivals on offer, and the player's pawn or newest tile. @param {Match} match */
  lookAt(match) {
    const { pawns, tiles } = match.sitting.position();
    const laid = [...tiles].filter(([, tile]) => tile.seat === match.flow.seat).map(([id]) => id);
    const own = [...laid, ...pawns.filter((_, seat) => seat === match.flow.seat)];
    const here = own.slice(-1).map((id) => this.course.space(id));
    const away = (/** @type {Space} */ { x, y }) => (here.length ? Math.hypot(x - here[0].x, y - here[0].y) : 0);
    const rivals = guide.steps[match.flow.step]?.offers === "seat" ? match.flow.choices : [];
    const offered = [...this.targets.spaces(), ...rivals.map(({ number = 0 }) => this.course.space(pawns[number - 1]))];
    this.camera.follow([...offered.sort((a, b) => away(a) - away(b)), ...here]);
  }
}
