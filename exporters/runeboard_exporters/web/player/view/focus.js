// Which of the game's choices the keyboard is on.

import { nextInDirection } from "./aim.js";

/** @param {string} selector */
function shown(selector) {
  return [...document.querySelectorAll(selector)].filter((each) => !each.closest("[hidden]"));
}

/** The spaces on offer, or else the buttons. */
function choices() {
  const targets = shown(".target");
  return targets.length ? targets : shown("#actions button:enabled");
}

/** @param {Element | undefined} element */
function focus(element) {
  if (element instanceof HTMLElement || element instanceof SVGElement) element.focus({ preventScroll: true });
  if (element instanceof HTMLElement) element.scrollIntoView({ block: "nearest" });
}

function focusFirst() {
  const all = choices();
  focus(all.find((each) => each.matches("[data-preferred]")) ?? all.find((each) => !each.matches("[aria-disabled]")));
}

/** The button or the space that has the focus, if any. */
export function focusedControl() {
  const element = document.activeElement;
  return element?.matches("button, .target") && !element.closest("[hidden], dialog:not([open])") ? element : null;
}

/** Keep the keyboard on the game, unless it is being used for something else. */
export function focusGame() {
  // To someone who taps, a focused space would look like advice.
  const usesKeys = document.body.dataset.input === "keys";
  if (usesKeys && !focusedControl() && !document.querySelector("dialog[open]")) focusFirst();
}

/** @param {Element} control */
export function press(control) {
  control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}

/** For Enter with nothing in focus. Of several choices none is taken blindly. */
export function goOn() {
  const all = choices();
  if (all.length === 1) press(all[0]);
  else focusFirst();
}

/** @param {Element} element */
function middleOf(element) {
  const { left, top, width, height } = (element.querySelector(".ring") ?? element).getBoundingClientRect();
  return { element, x: left + width / 2, y: top + height / 2 };
}

/** Move the focus to the next choice that way, if there is one. @param {number[]} direction */
export function focusToward(direction) {
  const all = [...choices(), ...shown("#rating button")].filter((each) => each.getClientRects().length);
  const from = all.find((each) => each === document.activeElement);
  if (!from) return focusFirst();
  const open = all.filter((each) => !each.matches("[aria-disabled]"));
  focus(nextInDirection(middleOf(from), direction, open.map(middleOf))?.element);
}
