// A book's page: the list of its levels, and the frame in which one of them is played. book.py packs them.

import { Bookmarks } from "./bookmarks.js";
import { Storage } from "./storage.js";
import { byId, dataIn, html } from "./view/dom.js";
/** @import { News } from "./level.js" */

/** @type {Record<string, string>} */
const sentences = dataIn("sentences");
const contents = byId("contents", HTMLElement);
const [goOn, progress] = [byId("go-on", HTMLButtonElement), byId("progress", HTMLElement)];
const levels = [...contents.querySelectorAll("button.level")].filter((each) => each instanceof HTMLButtonElement);
const keys = levels.map((level) => level.dataset.key ?? "");
const storage = new Storage(`runeboard:book:${contents.dataset.key}`);
const bookmarks = new Bookmarks(storage, keys);

/** @type {{at: number, frame: HTMLIFrameElement} | null} */
let playing = null;
/** @type {Promise<string[]> | undefined} */
let shared;

/** @param {string} key @param {number} [number] */
function words(key, number) {
  return sentences[`page.book.${key}`].replace("{number}", `${number}`).replace("{total}", `${levels.length}`);
}

/** @param {string} id @returns {Promise<any[]>} */
async function unpacked(id) {
  const text = atob(byId(id, HTMLScriptElement).text);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** @param {HTMLElement} [focused] */
function showContents(focused) {
  playing?.frame.remove();
  playing = null;
  const [states, next] = [bookmarks.states(), bookmarks.next()];
  levels.forEach((level, at) => {
    level.dataset.state = states[at];
    level.setAttribute("aria-current", String(at === next));
    level.lastElementChild?.replaceChildren(words(states[at]));
  });
  const done = states.filter((state) => state === "done").length;
  progress.textContent = words(next < 0 && done ? "all-done" : "progress", done);
  goOn.textContent = words(states.every((state) => state === "new") ? "begin" : "go-on", next + 1);
  goOn.hidden = next < 0;
  contents.hidden = false;
  focused?.focus();
}

/** @param {number} at */
async function play(at) {
  const frame = html("iframe", { name: `${storage.key}:${keys[at]}`, title: words("level", at + 1) });
  const before = playing;
  playing = { at, frame };
  try {
    const [own, common] = await Promise.all([unpacked(`level-${at}`), (shared ??= unpacked("shared"))]);
    frame.srcdoc = own.map((piece) => (typeof piece === "number" ? common[piece] : piece)).join("");
  } catch {
    showContents();
    progress.textContent = words("cannot-open", at + 1);
    return progress.scrollIntoView();
  } finally {
    before?.frame.remove();
  }
  if (playing?.frame !== frame) return undefined;
  bookmarks.note(at, "new");
  frame.addEventListener("load", () => frame.contentWindow?.focus());
  contents.hidden = true;
  return contents.after(frame);
}

window.addEventListener("message", (/** @type {MessageEvent<News>} */ { source, data }) => {
  if (!playing || source !== playing.frame.contentWindow) return;
  const { at } = playing;
  if (data === "begun" || data === "done") bookmarks.note(at, data);
  else if (data === "next" && at + 1 < levels.length) void play(at + 1);
  else showContents(data === "next" ? levels[Math.max(bookmarks.next(), 0)] : levels[at]);
});
window.addEventListener("storage", () => playing ?? showContents());
levels.forEach((level, at) => level.addEventListener("click", () => void play(at)));
goOn.addEventListener("click", () => void play(bookmarks.next()));
showContents(goOn);
