// Wires the page together.

import { followGuide, guide, words } from "./guide.js";
import { Match } from "./match.js";
import { Course } from "./rules/course.js";
import { drawForSeats } from "./seating.js";
import { restore, save } from "./storage.js";
import { Table } from "./table.js";
import { byId } from "./view/dom.js";
import { listenToKeys } from "./view/keys.js";
import { say } from "./view/prompt.js";
import { offerRecord } from "./view/send.js";
import { Setup } from "./view/setup.js";
/** @import { Playable } from "./rules/course.js" */

followGuide(JSON.parse(byId("guide", HTMLScriptElement).text));
const source = byId("playable", HTMLScriptElement);
/** @type {Playable} */
const playable = JSON.parse(source.text);
const course = new Course(playable);
const storageKey = `runeboard:${source.dataset.fingerprint}`;
const comment = byId("comment", HTMLTextAreaElement);
const speed = byId("speed", HTMLSelectElement);

function keep() {
  if (!table.match) return;
  const isKept = save(storageKey, { match: table.match, comment: comment.value, speed: speed.value });
  byId("not-saved", HTMLElement).hidden = isKept;
}

/** @param {string} id @param {() => void} action */
function onClick(id, action) {
  byId(id, HTMLButtonElement).addEventListener("click", action);
}

const setup = new Setup((seats) => {
  const seed = crypto.getRandomValues(new Uint32Array(1))[0];
  const order = drawForSeats(guide.seating_stones, seats, seed);
  // A comment is about one game.
  comment.value = "";
  table.show(new Match(course, order, seed));
});
const table = new Table(playable, course, {
  changed: keep,
  pace: () => Number(speed.selectedOptions[0].dataset.pace),
  playAgain: () => setup.open(table.match),
  send: () => byId("send-dialog", HTMLDialogElement).showModal(),
});

onClick("undo", () => table.undo());
onClick("zoom-in", () => table.board.camera.zoomBy(1.5));
onClick("zoom-out", () => table.board.camera.zoomBy(1 / 1.5));
onClick("zoom-fit", () => table.board.camera.showAll());
onClick("rules", () => byId("rules-dialog", HTMLDialogElement).showModal());
onClick("send", table.host.send);
onClick("new-game", table.host.playAgain);
for (const closer of document.querySelectorAll("[data-closes]")) {
  closer.addEventListener("click", () => closer.closest("dialog")?.close());
}
offerRecord(playable, () => table.match);
listenToKeys(table.board.camera);

const problem = guide.obstacle;
const saved = problem ? null : restore(storageKey, course);
if (problem) {
  say(words("page.not-ready"), problem);
  byId("new-game", HTMLButtonElement).disabled = true;
} else if (saved) {
  comment.value = saved.comment;
  speed.selectedIndex = Math.max(0, [...speed.options].findIndex((option) => option.value === saved.speed));
  table.show(saved.match);
} else {
  table.invite();
  setup.open(null);
}
comment.addEventListener("input", keep);
speed.addEventListener("change", keep);
