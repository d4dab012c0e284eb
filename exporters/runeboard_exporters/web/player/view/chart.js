// The color chart. The one that is printed on the board is out of sight while the view follows the play.

import { fieldsOf, guide, words } from "../guide.js";
import { byId, html, icon, sprite } from "./dom.js";
/** @import { Color } from "../course.js" */

/** @param {Color} color */
function tile(color) {
  return icon(sprite(`tile-square-${color}`));
}

export function showChart() {
  const named = (/** @type {Color[]} */ colors) => colors.map((color) => fieldsOf({ color }).color);
  const rules = guide.chart.map(([color, next]) => {
    const label = `${named([color])} ${words("table.then")} ${named(next).join(words("grammar.comma"))}`;
    return html("span", { role: "img", "aria-label": label, title: label }, tile(color), "›", ...next.map(tile));
  });
  byId("chart-rules", HTMLElement).replaceChildren(...rules);
  byId("chart", HTMLElement).hidden = rules.length === 0;
}
