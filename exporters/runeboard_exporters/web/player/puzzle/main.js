// Wires a puzzle's page together.

import { guide, words } from "../guide.js";
import { storageKey, tellBook } from "../level.js";
import { Storage } from "../storage.js";
import { gapTo, least } from "../view/aim.js";
import { showBeacons } from "../view/beacons.js";
import { Camera, FOR_TRACING } from "../view/camera.js";
import { celebrate } from "../view/confetti.js";
import { byId, dataIn } from "../view/dom.js";
import { placeOfTap } from "../view/finger.js";
import { press } from "../view/focus.js";
import { listenToGestures } from "../view/gestures.js";
import { listenToKeys } from "../view/keys.js";
import { listenToTools } from "../view/tools.js";
import { FINGERTIP, dragPawn, graspsPawn } from "./dragging.js";
import { Line } from "./line.js";
import { Maze } from "./maze.js";
import { Panel, write } from "./panel.js";
import { NONE, TooLargeError } from "./standpoints.js";
import { Trace } from "./trace.js";

/** A large maze is shown whole for so long, before the view goes to the pawn. */
const OVERVIEW_MILLISECONDS = 1200;
/** In radii: how much of the maze stays in view around the pawn. */
const OUTLOOK = 5;

Object.assign(guide, dataIn("guide"), { words: dataIn("sentences") });
const maze = new Maze(dataIn("arrays"));
const camera = new Camera(maze, () => 1, FOR_TRACING);
const { stage } = camera;

function play() {
  const [trace, line, storage] = [new Trace(maze), new Line(maze, camera.diameter / 2), new Storage(storageKey())];
  let shown = { now: trace.now, refused: NONE };

  function show(remark = "") {
    const { now, refused, last, advice } = trace;
    if (now !== shown.now) celebrate(now.isWon);
    line.show(trace);
    line.advise(advice?.way ?? []);
    line.offer(trace.offers, advice?.exit);
    if (refused !== NONE) line.bar(refused);
    panel.show(remark);
    byId("undo", HTMLButtonElement).disabled = !last && trace.wiped.length === 0;
    byId("again", HTMLButtonElement).disabled = !last;
    shown = { now, refused };
  }

  function look() {
    const spaces = [trace.here, ...(trace.advice?.way ?? []), ...trace.offers].map((space) => maze.spaces[space]);
    const isThere = camera.subject.length === 1 && spaces.length === 1 && !camera.isOverview;
    camera.endOverview();
    // A key that is held must not set the view off afresh at each step.
    if (isThere && camera.holds(spaces[0], OUTLOOK, camera.goal)) camera.subject = spaces;
    else camera.follow(spaces, true, OUTLOOK);
    if (trace.now.isWon) camera.showAll();
  }

  function keep() {
    byId("not-saved", HTMLElement).hidden = storage.write({ line: trace.saved() }, false);
    if (trace.last) tellBook(trace.now.isWon ? "done" : "begun");
  }

  function refocus() {
    const isOnAButton = byId("side", HTMLElement).contains(document.activeElement);
    if (!isOnAButton && !document.querySelector("dialog[open]")) stage.focus({ preventScroll: true });
  }

  /** @param {() => string | void} change It may return a remark. */
  function act(change) {
    try {
      show(change() ?? "");
    } catch (error) {
      if (!(error instanceof TooLargeError)) throw error;
      show(words("page.trace.no-hint"));
    }
    look();
    keep();
    refocus();
  }

  const again = () => act(() => trace.startAgain());
  const panel = new Panel(trace, {
    again,
    advise: () => act(() => void trace.hint()),
    retreat: () => act(() => trace.retreat()),
    choose: (space) => act(() => trace.choose(space)),
    step: (space) => act(() => void trace.step(space)),
  });

  listenToTools(camera, { undo: () => act(() => trace.undo()), again }, refocus);
  const steer = (/** @type {number[]} */ [right, down], /** @type {KeyboardEvent} */ { repeat }) => {
    // A key that is held runs along a corridor, and stops where there is something to decide.
    if (!trace.now.step || (repeat && (trace.offers.length || trace.last?.onto !== trace.here))) return;
    stage.focus({ preventScroll: true });
    act(() => trace.steer(right, down));
  };
  listenToKeys(camera, steer, () => {
    const [first, second] = document.querySelectorAll("#actions .action");
    if (first && !second) press(first);
  });
  const tap = (/** @type {MouseEvent} */ event) => {
    if (!trace.now.step || event.detail === 0) return;
    const [point, fingertip] = [camera.pointAt(placeOfTap(event)), FINGERTIP / camera.view.scale];
    const gap = (/** @type {number} */ space) => gapTo({ ...maze.spaces[space], id: "", shape: "circle" }, point);
    const nearest = least([...trace.offers, trace.here, ...maze.beside(trace.here)], gap) ?? NONE;
    if (trace.offers.includes(nearest) && gap(nearest) < fingertip / 2) act(() => trace.choose(nearest));
    else if (graspsPawn(trace, camera, point)) act(() => void trace.follow(point, point, fingertip));
    else act(() => words("page.trace.missed"));
  };
  const showChange = () => {
    if (trace.now !== shown.now || trace.refused !== shown.refused) show();
  };
  listenToGestures(camera, tap, (pixel) => {
    const before = trace.now;
    return dragPawn(trace, camera, pixel, showChange, () => {
      if (trace.now === before) return;
      look();
      keep();
    });
  });
  camera.onRest = () => showBeacons(camera, trace.offers.map((space) => maze.spaces[space]));

  storage.catchUp();
  trace.restore(storage.read("line"));
  shown.now = trace.now;
  show();
  refocus();
  const overview = setTimeout(() => camera.subject.length || camera.hasStrayed || look(), OVERVIEW_MILLISECONDS);
  stage.addEventListener("pointerdown", () => clearTimeout(overview));
}

if (guide.obstacle) {
  write("headline", words("page.not-ready"));
  write("hint", guide.obstacle);
  listenToTools(camera, {}, () => {});
  listenToGestures(camera, () => {});
} else {
  const label = `${words("page.board")}. ${words("page.trace.how")}`;
  stage.tabIndex = 0;
  // A screen reader then leaves the arrow keys to the page.
  stage.setAttribute("role", "application");
  stage.setAttribute("aria-label", label);
  play();
}
