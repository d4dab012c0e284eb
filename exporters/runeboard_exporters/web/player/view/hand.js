// The tiles in a hand, as buttons.

import { fieldsOf, guide, listed, words } from "../guide.js";
import { button, byId, html, icon, nodesOf, sprite } from "./dom.js";
/** @import { Match } from "../match.js" */
/** @import { Color } from "../course.js" */

/** Why a color is not on offer. As in the engine's play/prompts.py. @param {Color} color @param {number} count */
function whyGrayed(color, count) {
  const before = guide.chart.filter(([, next]) => next.includes(color)).map(([each]) => words(`color.${each}`));
  const reason = count === 0 ? "none-held" : before.length ? "no-place" : "never-follows";
  return words(`table.${reason}`, { ...fieldsOf({ color }), colors: listed(before, "or") });
}

/**
 * Each color keeps its place, its key and the focus when it runs out, so that pressing on never takes another.
 * @param {Match} match @param {(color: Color) => void} choose
 */
export function handButtons({ sitting, flow, actions }, choose) {
  const [hand, last] = [sitting.position().hands[flow.seat], actions[actions.length - 1]];
  return guide.tile_colors.map((color, index) => {
    const count = hand[color] ?? 0;
    const isOffered = flow.choices.some((choice) => choice.color === color);
    const content = [icon(sprite(`tile-square-${color}`)), html("b", {}, String(count))];
    const explain = () => byId("hint", HTMLElement).replaceChildren(...nodesOf(whyGrayed(color, count)));
    return button(content, isOffered ? () => choose(color) : explain, {
      class: count ? "hand" : "hand empty",
      "data-color": color,
      "data-key": index + 1,
      "aria-label": words("table.tiles", { ...fieldsOf({ color }), count }),
      ...(isOffered ? {} : { "aria-disabled": "true", tabindex: -1, title: whyGrayed(color, count) }),
      ...(last?.step === flow.step && last.color === color ? { "data-preferred": "" } : {}),
    });
  });
}
