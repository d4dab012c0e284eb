// Which part of the board is in view.

import { byId, prefersStillness } from "./dom.js";
/** @import { Disc } from "../course.js" */

/** @typedef {{x: number, y: number, scale: number}} View The point in the middle, and pixels a millimeter. */

// The diameter of a usual space, in pixels: the least at which the whole board is played, and the zoom otherwise.
// `scenery` is how many radii beyond the spaces a view that follows the play may show.
const IS_TOUCHED = matchMedia("(pointer: coarse)").matches;
const FOR_TAPPING = { least: IS_TOUCHED ? 34 : 26, easy: 38, scenery: Infinity };
/** A line forgives more than a tap, and whoever traces one needs to see far ahead. */
export const FOR_TRACING = { least: IS_TOUCHED ? 16 : 12, easy: IS_TOUCHED ? 26 : 20, scenery: 6 };
const LARGEST = 170;
const GLIDE_MILLISECONDS = 380;

/** @param {number} value @param {number} low @param {number} high */
function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

export class Camera {
  /** @param {{width: number, height: number, spaces: Disc[]}} board @param {() => number} pace */
  constructor(board, pace, sizes = FOR_TAPPING) {
    const [stage, sheet] = [byId("stage", HTMLElement), byId("sheet", HTMLElement)];
    this.sizes = sizes;
    this.stage = stage;
    this.sheet = sheet;
    this.pace = pace;
    this.width = board.width;
    this.height = board.height;
    const radii = board.spaces.map((space) => space.radius).sort((a, b) => a - b);
    this.diameter = 2 * (radii[radii.length >> 1] ?? 9);
    // A board with errors may have spaces beyond its edge, and they too must be within reach.
    this.bounds = boundsOf(board.spaces, 1, { left: 0, top: 0, right: this.width, bottom: this.height });
    this.field = boundsOf(board.spaces, sizes.scenery);
    /** @type {View} */
    this.view = { x: this.width / 2, y: this.height / 2, scale: this.wholeScale() };
    /** Where the view will come to rest. */
    this.goal = this.view;
    /** The scale at which the sheet was last drawn sharply. */
    this.drawnScale = 1;
    /** The scale that the player asked for, if any. @type {number | null} */
    this.chosenScale = null;
    /** @type {Disc[]} */
    this.subject = [];
    /** Whether the player has moved the view since it last followed the play. */
    this.hasStrayed = false;
    /** Whether the whole board is in view on request. That lasts until somebody plays on. */
    this.isOverview = false;
    this.onRest = () => {};
    this.frame = 0;
    sheet.classList.add("movable");
    new ResizeObserver(() => {
      const isWhole = this.isOverview || (this.subject.length === 0 && !this.hasStrayed);
      this.jumpTo(isWhole ? { ...this.view, scale: 0 } : this.goal);
      this.sharpen();
      if (!this.hasStrayed) this.follow(this.subject, false);
    }).observe(stage);
  }

  /** @param {ReturnType<typeof boundsOf>} box */
  scaleToFit({ left, top, right, bottom }) {
    const { clientWidth, clientHeight } = this.stage;
    return Math.min(Math.max(clientWidth, 1) / (right - left), Math.max(clientHeight, 1) / (bottom - top));
  }

  wholeScale() {
    return this.scaleToFit(this.bounds);
  }

  /** The nearest view that shows no more beyond a box than it must. @param {View} view @returns {View} */
  allowed(view, box = this.bounds) {
    const whole = this.wholeScale();
    const scale = clamp(view.scale, whole, Math.max(2 * whole, LARGEST / this.diameter));
    /** @type {(middle: number, low: number, high: number, pixels: number) => number} */
    const along = (middle, low, high, pixels) => {
      const half = Math.min(pixels / scale, high - low) / 2;
      return clamp(middle, low + half, high - half);
    };
    const { left, top, right, bottom } = box;
    const { clientWidth, clientHeight } = this.stage;
    return { x: along(view.x, left, right, clientWidth), y: along(view.y, top, bottom, clientHeight), scale };
  }

  /** While it moves, the sheet is only stretched: drawing it afresh for every frame is too slow for a phone. */
  paint() {
    const { x, y, scale } = this.view;
    const left = this.stage.clientWidth / 2 - x * scale;
    const top = this.stage.clientHeight / 2 - y * scale;
    this.sheet.style.transform = `translate(${left}px, ${top}px) scale(${scale / this.drawnScale})`;
  }

  sharpen() {
    this.drawnScale = this.view.scale;
    this.sheet.style.width = `${this.width * this.drawnScale}px`;
    this.sheet.style.height = `${this.height * this.drawnScale}px`;
    this.paint();
    this.onRest();
  }

  /** @param {View} view */
  jumpTo(view) {
    cancelAnimationFrame(this.frame);
    this.view = this.goal = this.allowed(view);
    this.paint();
  }

  /** @param {View} view @param {boolean} isSmooth */
  glideTo(view, isSmooth = true) {
    const [from, to, began] = [this.view, this.allowed(view), performance.now()];
    const duration = isSmooth && !prefersStillness() ? GLIDE_MILLISECONDS * this.pace() : 0;
    const step = () => {
      const share = duration ? Math.min((performance.now() - began) / duration, 1) : 1;
      const eased = share * share * (3 - 2 * share);
      const mix = (/** @type {keyof View} */ key) => from[key] + (to[key] - from[key]) * eased;
      this.jumpTo({ x: mix("x"), y: mix("y"), scale: mix("scale") });
      this.goal = to;
      if (share < 1) this.frame = requestAnimationFrame(step);
      else this.sharpen();
    };
    step();
  }

  /**
   * Bring spaces into view, large enough to tap if they all fit so. A zoom that the player chose is kept.
   * @param {Disc[]} spaces Those that matter most first, in case not all fit.
   * @param {boolean} isSmooth @param {number} outlook The view moves unless so many radii show around each.
   */
  follow(spaces, isSmooth = true, outlook = 3) {
    this.subject = spaces;
    if (spaces.length === 0 || this.isOverview) return this.onRest();
    this.hasStrayed = false;
    const whole = this.wholeScale();
    const liked = this.isLegibleWhole() ? whole : this.sizes.easy / this.diameter;
    const scale = Math.max(whole, this.chosenScale ?? Math.min(liked, this.scaleToFit(boundsOf(spaces, 3))));
    const fitting = this.thoseThatFit(spaces, scale);
    const isCloseEnough = Math.abs(scale / this.view.scale - 1) < (this.chosenScale === null ? 0.1 : 0.001);
    const box = boundsOf(fitting, 0);
    const middle = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2, scale };
    const areInView = fitting.every((space) => this.holds(space, outlook));
    if (isCloseEnough && areInView) this.glideTo(this.view, false);
    else this.glideTo(this.allowed(middle, this.field), isSmooth);
  }

  isLegibleWhole() {
    return this.wholeScale() * this.diameter >= this.sizes.least;
  }

  /** The first, and each further one that can be in view with them. @param {Disc[]} spaces @param {number} scale */
  thoseThatFit(spaces, scale) {
    let box = boundsOf([], 0);
    return spaces.filter((space, index) => {
      const wider = boundsOf([space], 1, { ...box });
      const fits = index === 0 || this.scaleToFit(wider) >= scale;
      if (fits) box = wider;
      return fits;
    });
  }

  /** @param {Disc} space @param {number} radii The margin. */
  holds(space, radii, { x, y, scale } = this.view) {
    const margin = space.radius * radii;
    const fitsAcross = Math.abs(space.x - x) + margin <= this.stage.clientWidth / 2 / scale;
    return fitsAcross && Math.abs(space.y - y) + margin <= this.stage.clientHeight / 2 / scale;
  }

  /** Pan to a space if it is out of sight. @param {Disc} space */
  reveal(space) {
    if (this.holds(space, 1, this.goal)) return;
    this.hasStrayed = true;
    this.glideTo({ x: space.x, y: space.y, scale: this.goal.scale });
  }

  /** The point of the board under a point of the window. @param {{x: number, y: number}} pixel */
  pointAt(pixel) {
    const { left, top, width, height } = this.stage.getBoundingClientRect();
    const { x, y, scale } = this.view;
    return { x: x + (pixel.x - left - width / 2) / scale, y: y + (pixel.y - top - height / 2) / scale };
  }

  /** @param {number} right @param {number} down Pixels by which the board moves. */
  panBy(right, down) {
    const { x, y, scale } = this.view;
    this.hasStrayed = true;
    this.jumpTo({ x: x - right / scale, y: y - down / scale, scale });
  }

  /** Zoom while a point of the board stays where it is. @param {number} factor @param {{x: number, y: number}} point */
  zoomAbout(factor, point) {
    const { x, y, scale } = this.view;
    const zoomed = this.allowed({ x, y, scale: scale * factor }).scale;
    // Zoomed out all the way, the board stays whole however the room for it changes.
    this.chosenScale = zoomed > this.wholeScale() ? zoomed : 0;
    this.isOverview = false;
    this.hasStrayed = true;
    const shrink = scale / zoomed;
    this.jumpTo({ x: point.x + (x - point.x) * shrink, y: point.y + (y - point.y) * shrink, scale: zoomed });
  }

  /** Zoom toward the play if that is in view. @param {number} factor */
  zoomBy(factor) {
    const play = this.subject.find((space) => this.holds(space, 0));
    this.zoomAbout(factor, play ?? this.view);
    if (play) this.follow(this.subject, false);
    else this.sharpen();
  }

  showAll() {
    this.isOverview = true;
    // On a screen that can play the whole board, that is the zoom which is asked for.
    if (this.isLegibleWhole()) this.chosenScale = null;
    this.glideTo({ ...this.view, scale: 0 });
  }

  endOverview() {
    this.isOverview = false;
  }
}

/** @param {Disc[]} spaces @param {number} radii The margin around each. */
function boundsOf(spaces, radii, box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }) {
  for (const { x, y, radius } of spaces) {
    box.left = Math.min(box.left, x - radius * radii);
    box.top = Math.min(box.top, y - radius * radii);
    box.right = Math.max(box.right, x + radius * radii);
    box.bottom = Math.max(box.bottom, y + radius * radii);
  }
  return box;
}
