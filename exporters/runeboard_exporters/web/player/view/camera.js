// Which part of the board is in view.

import { prefersStillness } from "./dom.js";
/** @import { Playable, Space } from "../rules/course.js" */

/** @typedef {{x: number, y: number, scale: number}} View The point in the middle, and pixels a millimeter. */

// The diameter of a usual space, in pixels.
const LARGE_ENOUGH = matchMedia("(pointer: coarse)").matches ? 34 : 26;
const EASY_TO_TAP = 38;
const LARGEST = 170;
const GLIDE_MILLISECONDS = 380;

/** @param {number} value @param {number} low @param {number} high */
function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

export class Camera {
  /** @param {HTMLElement} stage @param {HTMLElement} sheet @param {Playable} playable @param {() => number} pace */
  constructor(stage, sheet, playable, pace) {
    this.stage = stage;
    this.sheet = sheet;
    this.pace = pace;
    this.width = playable.width;
    this.height = playable.height;
    const radii = playable.spaces.map((space) => space.radius).sort((a, b) => a - b);
    this.diameter = 2 * (radii[radii.length >> 1] ?? 9);
    // A board with errors may have spaces beyond its edge, and they too must be within reach.
    this.bounds = boundsOf(playable.spaces, 1, { left: 0, top: 0, right: this.width, bottom: this.height });
    /** @type {View} */
    this.view = { x: this.width / 2, y: this.height / 2, scale: this.wholeScale() };
    /** The scale at which the sheet was last drawn sharply. */
    this.drawnScale = 1;
    /** The scale that the player asked for, if any. @type {number | null} */
    this.chosenScale = null;
    /** @type {Space[]} */
    this.subject = [];
    this.frame = 0;
    sheet.classList.add("movable");
    new ResizeObserver(() => {
      this.jumpTo(this.subject.length ? this.view : { ...this.view, scale: this.chosenScale ?? 0 });
      this.sharpen();
      this.follow(this.subject, false);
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

  /** The nearest view that shows no more emptiness than it must. @param {View} view @returns {View} */
  allowed(view) {
    const whole = this.wholeScale();
    const scale = clamp(view.scale, whole, Math.max(2 * whole, LARGEST / this.diameter));
    /** @type {(middle: number, low: number, high: number, pixels: number) => number} */
    const along = (middle, low, high, pixels) => {
      const half = Math.min(pixels / scale, high - low) / 2;
      return clamp(middle, low + half, high - half);
    };
    const { left, top, right, bottom } = this.bounds;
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
  }

  /** @param {View} view */
  jumpTo(view) {
    cancelAnimationFrame(this.frame);
    this.view = this.allowed(view);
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
      if (share < 1) this.frame = requestAnimationFrame(step);
      else this.sharpen();
    };
    step();
  }

  /** Bring spaces into view, large enough to tap if they all fit so. @param {Space[]} spaces */
  follow(spaces, isSmooth = true) {
    this.subject = spaces;
    if (spaces.length === 0) return;
    const box = boundsOf(spaces, 3);
    const whole = this.wholeScale();
    const liked = this.chosenScale ?? (whole * this.diameter >= LARGE_ENOUGH ? whole : EASY_TO_TAP / this.diameter);
    const scale = Math.max(whole, Math.min(liked, this.scaleToFit(box)));
    const isInView = (/** @type {Space} */ space) => this.holds(space, 3);
    if (Math.abs(scale / this.view.scale - 1) < 0.1 && spaces.every(isInView)) this.glideTo(this.view, false);
    else this.glideTo({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2, scale }, isSmooth);
  }

  /** @param {Space} space @param {number} radii The margin. */
  holds(space, radii) {
    const { x, y, scale } = this.view;
    const margin = space.radius * radii;
    const fitsAcross = Math.abs(space.x - x) + margin <= this.stage.clientWidth / 2 / scale;
    return fitsAcross && Math.abs(space.y - y) + margin <= this.stage.clientHeight / 2 / scale;
  }

  /** Pan to a space if it is out of sight. @param {Space} space */
  reveal(space) {
    if (!this.holds(space, 1)) this.glideTo({ x: space.x, y: space.y, scale: this.view.scale });
  }

  /** The point of the board under a point of the window. @param {number} clientX @param {number} clientY */
  pointAt(clientX, clientY) {
    const { left, top, width, height } = this.stage.getBoundingClientRect();
    const { x, y, scale } = this.view;
    return { x: x + (clientX - left - width / 2) / scale, y: y + (clientY - top - height / 2) / scale };
  }

  /** @param {number} right @param {number} down Pixels by which the board moves. */
  panBy(right, down) {
    const { x, y, scale } = this.view;
    this.jumpTo({ x: x - right / scale, y: y - down / scale, scale });
  }

  /** Zoom while a point of the board stays where it is. @param {number} factor @param {{x: number, y: number}} point */
  zoomAbout(factor, point) {
    const { x, y, scale } = this.view;
    this.chosenScale = this.allowed({ x, y, scale: scale * factor }).scale;
    const shrink = scale / this.chosenScale;
    const middle = { x: point.x + (x - point.x) * shrink, y: point.y + (y - point.y) * shrink };
    this.jumpTo({ ...middle, scale: this.chosenScale });
  }

  /** Zoom toward the play if that is in view. @param {number} factor */
  zoomBy(factor) {
    this.zoomAbout(factor, this.subject.find((space) => this.holds(space, 0)) ?? this.view);
    this.sharpen();
  }

  showAll() {
    this.chosenScale = 0;
    this.glideTo({ ...this.view, scale: 0 });
  }
}

/** @param {Space[]} spaces @param {number} radii The margin around each. */
function boundsOf(spaces, radii, box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }) {
  for (const { x, y, radius } of spaces) {
    box.left = Math.min(box.left, x - radius * radii);
    box.top = Math.min(box.top, y - radius * radii);
    box.right = Math.max(box.right, x + radius * radii);
    box.bottom = Math.max(box.bottom, y + radius * radii);
  }
  return box;
}
