// What a board's page does as a level of a book, which has it in a frame.

import { words } from "./guide.js";
import { button } from "./view/dom.js";
/** @typedef {"begun" | "done" | "next" | "levels"} News */

const level = document.getElementById("level");

/** Where the page keeps its games. A book names its frames so. */
export function storageKey() {
  return level ? window.name : `runeboard:${document.querySelector("h1")?.dataset.fingerprint}`;
}

/** @param {News} news */
export function tellBook(news) {
  if (level) window.parent.postMessage(news, "*");
}

/** For the end of a level: the button that leads on, if there is a book. */
export function onward() {
  if (!level) return [];
  return [button(words("last" in level.dataset ? "page.book.levels" : "page.book.next"), () => tellBook("next"))];
}
