// Where a walk or a color move can end. As in the engine's games/race/analysis/ways.py.

/** @import { Color, Course } from "./course.js" */

/**
 * @typedef {{space: string, from: Trail | null, isBackward?: boolean}} Trail A way to a space, last step first.
 * @typedef {Map<string, Trail>} Landings
 */

/** @param {Course} course @param {string} id */
function stops(course, id) {
  return course.typeOn(id)?.stops ?? false;
}

/** @param {Landings} landings @param {Trail} trail */
function keepFirst(landings, trail) {
  if (!landings.has(trail.space)) landings.set(trail.space, trail);
}

/**
 * The last space of every walk of so many links. One that can be reached both ways counts as reached forward.
 * @param {Course} course @param {string} origin @param {number} steps @param {string} finish
 */
export function walks(course, origin, steps, finish) {
  const first = { space: origin, from: null };
  /** @type {Landings} */
  const landings = new Map();
  /** @type {Map<string, Trail[]>} */
  let front = new Map(steps > 0 ? [[origin, [first]]] : []);
  /** @type {Landings} */
  let back = new Map(steps < 0 && course.space(origin).behind.length ? [[origin, first]] : []);
  for (let length = 1; length <= Math.abs(steps); length++) {
    back = stepBack(course, back, length === 1);
    const reached = stepForward(course, front);
    front = new Map();
    for (const [space, trails] of Array.from(reached.entries())) {
      const isEnd = course.space(space).kind === "end";
      if (length === steps || stops(course, space) || (isEnd && finish === "any")) keepFirst(landings, trails[0]);
      else if (!isEnd) front.set(space, trails);
      else if (finish === "bounce") back.set(space, trails[0]);
    }
  }
  back.forEach(({ space, from }) => keepFirst(landings, { space, from, isBackward: true }));
  return landings;
}

/** Take every walk one link further, never straight back. @param {Course} course @param {Map<string, Trail[]>} front */
function stepForward(course, front) {
  /** @type {Map<string, Trail[]>} */
  const reached = new Map();
  front.forEach((trails, id) => {
    for (const space of course.space(id).neighbors) {
      const from = trails.find((trail) => trail.from?.space !== space);
      const kept = reached.get(space) ?? [];
      // Between them, two walks from different sides may go on in every direction.
      if (from && kept.length < 2) reached.set(space, kept.concat({ space, from }));
    }
  });
  return reached;
}

/** One that has stopped stays among them. @param {Course} course @param {Landings} back @param {boolean} isFirst */
function stepBack(course, back, isFirst) {
  /** @type {Landings} */
  const further = new Map();
  back.forEach((from, id) => {
    const { behind } = course.space(id);
    if (behind.length === 0 || (stops(course, id) && !isFirst)) keepFirst(further, from);
    else for (const space of behind) keepFirst(further, { space, from });
  });
  return further;
}

/**
 * The first vacant space of a color along every way, and from each of those the next, so many times over.
 * @param {Course} course @param {string} origin @param {(id: string) => boolean} isTaken
 * @param {{color: Color, times: number, isWild: boolean}} move If it is wild, an end with no color has every color.
 */
export function colorMoves(course, origin, isTaken, { color, times, isWild }) {
  /** @type {Landings} */
  const landings = new Map();
  /** @type {Trail[]} */
  let sources = [{ space: origin, from: null }];
  for (let hop = 1; hop <= times; hop++) {
    /** @type {Landings} */
    const further = new Map();
    for (const source of sources) {
      const seen = new Set([source.space]);
      const queue = [source];
      for (let head = 0; head < queue.length; head++) {
        for (const space of course.space(queue[head].space).neighbors) {
          if (seen.has(space)) continue;
          seen.add(space);
          const trail = { space, from: queue[head] };
          const own = course.space(space).color;
          const isEnd = course.space(space).kind === "end";
          const fits = own === color || stops(course, space) || (isWild && isEnd && own === null);
          if (!fits || isTaken(space)) queue.push(trail);
          else keepFirst(hop === times || isEnd || stops(course, space) ? landings : further, trail);
        }
      }
    }
    sources = Array.from(further.values());
  }
  return landings;
}
