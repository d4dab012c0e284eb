// Small tools for building the page. Strings only ever become text nodes or attribute values.

/** @import { Seat } from "../match.js" */
/** @import { Space } from "../course.js" */

/** @typedef {Record<string, string | number>} Attributes */

/** @template {Element} T @param {string} id @param {new () => T} type @returns {T} */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page has no ${type.name} called "${id}".`);
  return element;
}

/** The JSON in one of the page's elements. @param {string} id */
export function dataIn(id) {
  return JSON.parse(byId(id, HTMLScriptElement).text);
}

/** Text, with an element for each part that is between isolating marks. @param {string} text */
export function nodesOf(text) {
  return text.split(/\u2068([^\u2068\u2069]*)\u2069/).map((part, at) => {
    return at % 2 ? Object.assign(document.createElement("bdi"), { textContent: part }) : part;
  });
}

/** @template {Element} T @param {T} element @param {Attributes} attributes @param {(Node | string)[]} children */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  for (const child of children) element.append(...(typeof child === "string" ? nodesOf(child) : [child]));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Attributes} attributes @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag @param {Attributes} attributes @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** One of the drawings of sprites.py, which have a radius of 10. @param {string} name @param {number} radius */
export function sprite(name, radius = 10) {
  return svg("use", { href: `#sprite-${name.toLowerCase()}`, transform: `scale(${radius / 10})` });
}

/** A group in which the space has a radius of 10. @param {Space} space @param {SVGElement[]} parts */
export function upon({ id, x, y, radius }, ...parts) {
  return svg("g", { transform: `translate(${x} ${y}) scale(${radius / 10})`, "data-space": id }, ...parts);
}

/** Within `upon`: a space's outline, at a radius. @param {Space} space @param {number} radius */
export function edgeOf({ shape, ring, angle = 0 }, radius) {
  return svg("g", { transform: `rotate(${angle})` }, sprite(`edge-${shape}-${ring ?? 0}`, radius));
}

/** The same for a tile. One on a sector is round. @param {Space} space @param {string} color @param {number} radius */
export function tileOn({ shape, angle = 0 }, color, radius) {
  const transform = `rotate(${shape === "sector" ? 0 : angle})`;
  return svg("g", { transform }, sprite(`tile-${shape}-${color}`, radius));
}

/** Drawings of radius 10, for use among text. @param {SVGElement[]} parts */
export function icon(...parts) {
  return svg("svg", { class: "icon", viewBox: "-11 -11 22 22", "aria-hidden": "true" }, ...parts);
}

/** @param {Seat} seat */
export function portrait(seat) {
  return icon(sprite(`piece-${seat.piece}`));
}

/** @param {string | (Node | string)[]} content @param {() => void} action @param {Attributes} attributes */
export function button(content, action, attributes = { class: "action" }) {
  // The parts of one sentence must not become the items of a flexible box.
  const parts = [content].flat().map((part) => (String(part).includes("\u2068") ? html("span", {}, part) : part));
  const element = html("button", { type: "button", ...attributes }, ...parts);
  element.addEventListener("click", action);
  return element;
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
