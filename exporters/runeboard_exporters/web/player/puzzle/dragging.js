// A finger or the mouse that has taken hold of the pawn.

import { tracing } from "../rules.js";
/** @import { Point } from "../view/aim.js" */
/** @import { Camera } from "../view/camera.js" */
/** @import { Drag } from "../view/gestures.js" */
/** @import { Trace } from "./trace.js" */

/** In pixels. However small the cells are, a finger covers this much. */
export const FINGERTIP = 30;
/** A pawn that is dragged this near the edge of the view makes it scroll, by so many pixels a millisecond. */
const [EDGE, SCROLL] = [56, 0.3];

/** @param {Trace} trace @param {Camera} camera @param {Point} point */
export function graspsPawn({ maze, here }, camera, { x, y }) {
  return tracing.grasps(maze.corridors, here, x, y, FINGERTIP / camera.view.scale);
}

/**
 * @param {Trace} trace @param {Camera} camera @param {Point} pixel Where it went down.
 * @param {() => void} show @param {() => void} rest
 * @returns {Drag | null}
 */
export function dragPawn(trace, camera, pixel, show, rest) {
  let [point, frame, then] = [camera.pointAt(pixel), 0, performance.now()];
  const fingertip = () => FINGERTIP / camera.view.scale;
  const isHeld = () => graspsPawn(trace, camera, point);
  if (!trace.now.step || !isHeld()) return null;
  let hasJumped = false;
  const move = (/** @type {Point} */ to) => {
    const from = point;
    [pixel, point] = [to, camera.pointAt(to)];
    if (hasJumped) return;
    hasJumped = !trace.follow(from, point, fingertip());
    show();
  };
  const scroll = () => {
    const { x, y } = trace.maze.spaces[trace.here];
    const [{ view, stage }, most] = [camera, Math.min(performance.now() - then, 50) * SCROLL];
    const push = (/** @type {number} */ offset, /** @type {number} */ pixels) => {
      return -Math.sign(offset) * Math.min(most, Math.max(Math.abs(offset * view.scale) + EDGE - pixels / 2, 0));
    };
    const [right, down] = [push(x - view.x, stage.clientWidth), push(y - view.y, stage.clientHeight)];
    if ((right || down) && !hasJumped && isHeld()) {
      camera.panBy(right, down);
      if (camera.view.x !== view.x || camera.view.y !== view.y) move(pixel);
    }
    [then, frame] = [performance.now(), requestAnimationFrame(scroll)];
  };
  camera.jumpTo(camera.view);
  frame = requestAnimationFrame(scroll);
  return {
    move,
    end: () => {
      cancelAnimationFrame(frame);
      rest();
    },
  };
}
