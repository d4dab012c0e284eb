// What lies on the board: figures and tiles.

import { guide } from "../guide.js";
import { Camera } from "./camera.js";
import { byId, edgeOf, sprite, svg, tileOn, upon } from "./dom.js";
import { Figures } from "./figures.js";
import { Targets } from "./targets.js";
/** @import { Match } from "../match.js" */
/** @import { Course, Playable, Space } from "../course.js" */
/** @import { GameEvent } from "../sitting.js" */

const HOP_MILLISECONDS = 190;
const LEAP_MILLISECONDS = 850;
const LONGEST_WALK_MILLISECONDS = 2200;
/** A rival takes its time, since everybody is watching it. */
const PROWL = 2;
/** A tile in a maze is smaller, so that it hides no wall. */
const BETWEEN_WALLS = 0.76;

export class BoardView {
  /** @param {Playable} playable @param {Course} course @param {() => number} pace */
  constructor(playable, course, pace) {
    this.course = course;
    this.pace = pace;
    this.camera = new Camera(playable, pace);
    this.tiles = byId("tiles", SVGGElement);
    this.figures = new Figures(course);
    this.targets = new Targets(course, this.camera);
  }

  clear() {
    this.tiles.replaceChildren();
    this.figures.clear();
  }

  /** Put everything where the match has it. @param {Match} match */
  show(match) {
    const { tiles } = match.sitting.position();
    this.figures.show(match);
    for (const [id, { seat, color }] of [...tiles].slice(this.tiles.childElementCount)) {
      const space = this.course.space(id);
      const crest = svg("g", { transform: "translate(5.4 -5.4)" }, sprite(`piece-${match.seats[seat].piece}`, 3.7));
      const parts = [edgeOf(space, 9.5), tileOn(space, color, 7.4), crest];
      const radius = space.radius * (guide.has_walls ? BETWEEN_WALLS : 1);
      this.tiles.append(upon({ ...space, radius }, svg("g", { class: `tile seat-${seat}` }, ...parts)));
    }
  }

  /** Act out an event that changes the board. @param {Match} match @param {GameEvent} event */
  async perform(match, event) {
    if (event.kind === "laid" && event.space !== undefined) {
      this.show(match);
      this.tiles.lastElementChild?.firstElementChild?.classList.add("fresh");
      this.camera.follow([this.course.space(event.space)]);
    }
    if (event.journeys.length === 0) return;
    const { motion, journeys } = event;
    const way = journeys[0].way.map((id) => this.course.space(id));
    this.camera.follow([...way].reverse());
    const walk = Math.min(HOP_MILLISECONDS * (way.length - 1), LONGEST_WALK_MILLISECONDS);
    const duration = motion === "walk" ? walk : motion === "prowl" ? walk * PROWL : LEAP_MILLISECONDS;
    await this.figures.move(journeys, duration * this.pace(), motion === "dive" ? 0.2 : 1.25);
  }

  /** Bring into view what is on offer, and the pawns or the newest tile that it is about. @param {Match} match */
  lookAt({ sitting, flow }) {
    const { pawns, rivals, tiles, mover } = sitting.position();
    const spacesOf = (/** @type {(string | undefined)[]} */ ids) => {
      return ids.flatMap((id) => (id === undefined ? [] : this.course.space(id)));
    };
    const laid = [...tiles].filter(([, tile]) => tile.seat === flow.seat).map(([id]) => id);
    const step = guide.steps[flow.step];
    const isPicking = flow.step === "pawn" || flow.choices.some(({ from }) => from !== undefined);
    const own = step?.opens_turn ? pawns[flow.seat] : isPicking ? [flow.choices[0].from] : [mover];
    const here = spacesOf([...laid.slice(-1), ...own]);
    const away = (/** @type {Space} */ { x, y }) => (here.length ? Math.hypot(x - here[0].x, y - here[0].y) : 0);
    const partners = step?.offers === "partner" ? flow.choices : [];
    const offered = [
      ...this.targets.spaces(),
      ...spacesOf(partners.map(({ space, number = 0 }) => space ?? pawns[number - 1][0])),
      ...spacesOf(step?.offers === "way" ? flow.choices.flatMap((choice) => sitting.way(choice)) : []),
    ];
    // Rivals could make the spaces on offer too small to tap.
    const others = spacesOf(offered.length ? [] : rivals);
    this.camera.follow([...offered.sort((a, b) => away(a) - away(b)), ...here, ...others]);
  }
}
