// A shower of gold for those who win.

import { byId, icon, prefersStillness, sprite } from "./dom.js";

const PIECES = 42;

/** Start the shower, or clear it away. @param {boolean} isWon */
export function celebrate(isWon) {
  const sky = byId("confetti", HTMLElement);
  sky.replaceChildren();
  if (!isWon || prefersStillness()) return;
  for (let index = 0; index < PIECES; index++) {
    const piece = icon(sprite("coin"));
    piece.style.left = `${Math.random() * 96}%`;
    piece.style.animationDelay = `${Math.random() * 1.6}s`;
    piece.style.animationDuration = `${1.8 + Math.random() * 1.4}s`;
    piece.addEventListener("animationend", () => piece.remove());
    sky.append(piece);
  }
}
