// What a tap or an arrow key is aimed at.

/** @import { Space } from "../course.js" */
/** @typedef {{x: number, y: number}} Point */

/** How far a point is outside a space. A cell's radius reaches its sides. @param {Space} space @param {Point} point */
export function gapTo(space, point) {
  const [across, down] = [Math.abs(point.x - space.x), Math.abs(point.y - space.y)];
  const reaches = {
    circle: Math.hypot(across, down),
    square: Math.max(across, down),
    hexagon: Math.max(across, (across + down * Math.sqrt(3)) / 2),
  };
  return reaches[space.shape] - space.radius;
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
