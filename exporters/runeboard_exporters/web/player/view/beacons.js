// Arrows at the edges of the view, toward spaces on offer that the player's zoom leaves out of it.

import { words } from "../guide.js";
import { least } from "./aim.js";
import { button, byId, icon, svg } from "./dom.js";
/** @import { Disc } from "../course.js" */
/** @import { Camera } from "./camera.js" */

const SIDES = { right: 0, down: 90, left: 180, up: 270 };

/** @param {Camera} camera @param {Disc[]} spaces */
export function showBeacons(camera, spaces) {
  const { stage, view } = camera;
  const sideOf = (/** @type {Disc} */ { x, y }) => {
    const [across, down] = [(x - view.x) / stage.clientWidth, (y - view.y) / stage.clientHeight];
    if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
    return down > 0 ? "down" : "up";
  };
  const unseen = spaces.filter((space) => !camera.holds(space, 0));
  const beacons = Object.entries(SIDES).flatMap(([side, angle]) => {
    const beyond = unseen.filter((space) => sideOf(space) === side);
    const nearest = least(beyond, ({ x, y }) => Math.hypot(x - view.x, y - view.y));
    if (!nearest) return [];
    const arrow = icon(svg("path", { d: "M-7 0H7M1-6L7 0L1 6", transform: `rotate(${angle})` }));
    const attributes = { class: `beacon ${side}`, tabindex: -1, "aria-label": words("page.beacon") };
    return [button([arrow], () => camera.reveal(nearest), attributes)];
  });
  byId("beacons", HTMLElement).replaceChildren(...beacons);
}
