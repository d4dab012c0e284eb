// Wires the page together.

import { Course } from "./course.js";
import { followGuide, guide, words } from "./guide.js";
import { storageKey, tellBook } from "./level.js";
import { Match } from "./match.js";
import { drawForSeats, withPieces } from "./seating.js";
import { Shelf } from "./shelf.js";
import { Storage } from "./storage.js";
import { Table } from "./table.js";
import { BoardView } from "./view/board.js";
import { keepAnswerInView } from "./view/card.js";
import { showChart } from "./view/chart.js";
import { byId, dataIn } from "./view/dom.js";
import { ignoreEchoes } from "./view/echoes.js";
import { Questions } from "./view/feedback.js";
import { focusGame } from "./view/focus.js";
import { listenToGestures } from "./view/gestures.js";
import { listenToKeys } from "./view/keys.js";
import { say } from "./view/prompt.js";
import { Remarks } from "./view/remarks.js";
import { Sender } from "./view/send.js";
import { Setup, named } from "./view/setup.js";
import { listenToTools } from "./view/tools.js";
/** @import { Playable } from "./course.js" */

followGuide({ ...dataIn("guide"), words: dataIn("sentences") });
/** @type {Playable} */
const playable = dataIn("playable");
const course = new Course(playable, dataIn("arrays"));
const storage = new Storage(storageKey());
const shelf = new Shelf(storage, course);
const speed = byId("speed", HTMLSelectElement);
const elsewhere = byId("elsewhere-dialog", HTMLDialogElement);
const pace = () => Number(speed.selectedOptions[0].dataset.pace);

/** Stop and say so, if the games have gone on in another tab. */
function yieldsToOtherTab() {
  if (!storage.isBehind()) return false;
  table.leave();
  for (const dialog of document.querySelectorAll("dialog")) if (dialog !== elsewhere) dialog.close();
  if (!elsewhere.open) elsewhere.showModal();
  return true;
}

/** Save the games, and show what testers have added to them. */
function changed() {
  if (yieldsToOtherTab()) return;
  shelf.speed = speed.value;
  byId("not-saved", HTMLElement).hidden = shelf.keep();
  showAdditions();
  if (shelf.current) tellBook(shelf.current.match.flow.ending ? "done" : "begun");
}

function keepTimes() {
  table.turnTo(table.activity);
  shelf.keepTimes();
}

function showAdditions() {
  byId("send", HTMLButtonElement).disabled = shelf.all().length === 0;
  remarks.show(shelf.current);
  questions.showRating(shelf.current);
}

/** Go on with what the browser has kept. */
function resume() {
  shelf.load();
  remarks.stopPicking();
  speed.selectedIndex = Math.max(0, [...speed.options].findIndex((option) => option.value === shelf.speed));
  showAdditions();
  if (shelf.current) table.show(shelf.current);
  else {
    table.invite();
    setup.open(null);
  }
}

const board = new BoardView(playable, course, pace);
const remarks = new Remarks(board, changed);
const questions = new Questions(changed, (game) => sender.open(game));
const sender = new Sender(playable, shelf, changed, (game) => questions.open(game));
const setup = new Setup((seats) => {
  if (yieldsToOtherTab()) return;
  const seed = crypto.getRandomValues(new Uint32Array(1))[0];
  table.show(shelf.begin(new Match(course, named(withPieces(drawForSeats(guide.seating_stones, seats, seed))), seed)));
  changed();
});
const table = new Table(board, {
  changed,
  pace,
  playAgain: () => setup.open(table.match),
  send: () => sender.open(),
});

/** @param {() => void} use */
const inPlaceOfPicking = (use) => () => {
  remarks.stopPicking();
  use();
};
const tools = {
  undo: inPlaceOfPicking(() => table.undo()),
  hands: () => byId("hands-dialog", HTMLDialogElement).showModal(),
  send: inPlaceOfPicking(table.host.send),
  "new-game": inPlaceOfPicking(table.host.playAgain),
  remark: () => remarks.togglePicking(),
};
listenToTools(board.camera, tools, focusGame);
ignoreEchoes();
listenToKeys(board.camera);
listenToGestures(board.camera, (event) => remarks.takesTap(event) || board.targets.tap(event));
showChart();
keepAnswerInView();

if (guide.obstacle) {
  say(words("page.not-ready"), guide.obstacle);
  byId("new-game", HTMLButtonElement).disabled = true;
} else {
  resume();
  speed.addEventListener("change", () => shelf.current && changed());
  elsewhere.addEventListener("close", resume);
  // A phone tells a tab nothing while it sleeps, so it also looks when it wakes.
  for (const type of ["storage", "pageshow", "focus"]) window.addEventListener(type, yieldsToOtherTab);
  document.addEventListener("visibilitychange", () => (document.hidden ? keepTimes() : yieldsToOtherTab()));
  document.addEventListener("visibilitychange", () => document.hidden && table.coverHand());
  window.addEventListener("pagehide", keepTimes);
}
