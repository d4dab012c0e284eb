// What a tap or an arrow key is aimed at.

import { guide } from "../guide.js";
/** @import { Space } from "../course.js" */
/** @typedef {{x: number, y: number}} Point */

/** How far a point is outside a space. A cell's radius reaches its sides. @param {Space} space @param {Point} point */
export function gapTo(space, point) {
  const { shape, radius, angle = 0, ring = 0 } = space;
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const [x, y] = [point.x - space.x, point.y - space.y];
  const [across, down] = [Math.abs(x * cos + y * sin), y * cos - x * sin];
  if (shape === "sector" && ring) {
    const [out, middle] = [Math.hypot(across, 2 * ring * radius - down), 2 * ring * radius];
    const aside = (Math.atan2(across, middle - down) - Math.PI / guide.cells_in_rings[ring]) * middle;
    return Math.max(Math.abs(out - middle) - radius, aside);
  }
  if (shape === "square") return Math.max(across, Math.abs(down)) - radius;
  if (shape === "hexagon") return Math.max(across, (across + Math.abs(down) * Math.sqrt(3)) / 2) - radius;
  if (shape === "triangle") return Math.max(down, (across * Math.sqrt(3) - down) / 2) - radius;
  return Math.hypot(across, down) - radius;
}

/** @template T @param {T[]} items @param {(item: T) => number} cost @returns {T | undefined} */
export function least(items, cost) {
  let [best, lowest] = [/** @type {T | undefined} */ (undefined), Infinity];
  for (const item of items) {
    const own = cost(item);
    if (own < lowest) [best, lowest] = [item, own];
  }
  return best;
}

/**
 * The nearest that lies that way, with those in line before those aside.
 * @template {Point} T @param {Point} from @param {number[]} direction @param {T[]} others
 */
export function nextInDirection(from, [right, down], others) {
  return least(others, ({ x, y }) => {
    const along = (x - from.x) * right + (y - from.y) * down;
    const aside = Math.abs((x - from.x) * down - (y - from.y) * right);
    return along > aside / 5 ? along + 2 * aside : Infinity;
  });
}
