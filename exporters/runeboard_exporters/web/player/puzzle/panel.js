// What is said beside a puzzle, and what only a screen reader is told.

import { guide, listed, words } from "../guide.js";
import { onward } from "../level.js";
import { tracing } from "../rules.js";
import { button, byId, html, icon, nodesOf, sprite } from "../view/dom.js";
import { NONE } from "./standpoints.js";
/** @import { Trace } from "./trace.js" */

/**
 * @typedef {object} Commands
 * @property {() => void} advise
 * @property {() => void} retreat
 * @property {() => void} again
 * @property {(space: number) => void} choose
 * @property {(space: number) => void} step
 */

/** A live region tells again what is written again. @param {string} id @param {string} text */
export function write(id, text) {
  const element = byId(id, HTMLElement);
  if (element.dataset.says !== text) element.replaceChildren(...nodesOf((element.dataset.says = text)));
}

/** @param {number[]} counts By token. */
function held(counts) {
  return counts.flatMap((count, token) => {
    const name = words("table.tokens", { ...guide.fields.token[token], count, number: count });
    return count > 0 ? [{ token, count, name }] : [];
  });
}

export class Panel {
  /** @param {Trace} trace @param {Commands} commands */
  constructor(trace, commands) {
    this.trace = trace;
    this.commands = commands;
    this.buttons = "";
  }

  /** @param {number} space */
  bearing(space) {
    const { maze, here } = this.trace;
    return words(`page.trace.way.${tracing.compass[tracing.bearing(maze.corridors, here, space)]}`);
  }

  /** @param {string} remark Of something that the trace does not know. */
  show(remark) {
    const { now, maze, advice } = this.trace;
    const isStranded = !now.isWon && (!now.step || advice?.way.length === 0);
    const color = now.step && now.nextColor !== NONE ? guide.fields.color[now.nextColor] : null;
    const task = color ? words("page.trace.next-color", color) : words("page.trace.goal");
    const lost = maze.fewest === null ? "page.trace.no-solution" : "table.stranded";
    write("headline", now.isWon ? words("page.trace.won") : isStranded ? words(lost) : task);
    write("hint", now.isWon ? this.score() : isStranded ? "" : remark || this.news());
    byId("drawn", HTMLElement).replaceChildren(icon(sprite(color ? `color-${now.nextColor}` : "pawn")));
    this.showTally();
    this.showButtons(isStranded);
    this.showWays();
  }

  score() {
    const [count, { fewest }] = [this.trace.steps, this.trace.maze];
    if (fewest === null) return words("page.trace.steps", { count });
    return words(count > fewest ? "page.trace.longer" : "page.trace.shortest", { count, fewest });
  }

  news() {
    const { now, last, maze, refused, fork, exits, advice: hint } = this.trace;
    const barrier = this.trace.barrier();
    if (barrier === "door") return words("refusal.door", { tokens: guide.needs[maze.doors.indexOf(refused)] });
    if (barrier) return words(`refusal.${barrier}`, guide.fields.color[now.nextColor]);
    if (fork.length) return words("page.trace.fork");
    if (hint && hint.exit !== NONE) return words("page.trace.take-exit", { number: exits.indexOf(hint.exit) + 1 });
    if (hint) return words("page.trace.advice", { way: this.bearing(hint.way[1]), count: hint.steps });
    if (exits.length) return words(now.step === "start" ? "page.trace.starts" : "page.trace.exits");
    if (!last) return words("page.trace.how");
    const found = held(now.tokens.map((count, token) => count - last.before.tokens[token]));
    if (found.length) return words("page.trace.gained", { tokens: listed(found.map(({ name }) => name)) });
    return last.onto === now.space ? "" : words("page.trace.sent");
  }

  showTally() {
    const holdings = held(this.trace.now.tokens).map(({ token, count, name }) => {
      const attributes = { class: "holding", role: "img", "aria-label": name, title: name };
      return html("span", attributes, icon(sprite(`token-${token}`)), count > 1 ? String(count) : "");
    });
    const steps = html("span", {}, words("page.trace.steps", { count: this.trace.steps }));
    byId("tally", HTMLElement).replaceChildren(...(this.trace.now.isWon ? [] : [steps, ...holdings]));
  }

  /** They stay while they hold, and so does the focus on one. @param {boolean} isStranded */
  showButtons(isStranded) {
    const [{ now, offers, fork, last }, { advise, retreat, again, choose }] = [this.trace, this.commands];
    if (this.buttons === (this.buttons = `${now.isWon} ${isStranded} ${offers} ${!last}`)) return;
    const choices = offers.map((space, at) => {
      const title = words(now.step === "start" ? "page.trace.start" : "page.trace.exit", { number: at + 1 });
      const label = fork.length ? this.bearing(space) : title;
      const attributes = { class: "action", "data-key": at + 1, "aria-label": label };
      return button(offers.length > 1 ? String(at + 1) : title, () => choose(space), attributes);
    });
    const [next] = onward();
    const replay = button(words("page.play-again"), again, { class: next ? "other" : "action" });
    const ending = next ? [next, replay] : [replay];
    const hint = button(words("page.trace.hint"), advise, { class: "other", id: "advise" });
    const stranded = last ? [button(words("page.trace.retreat"), retreat)] : [];
    byId("actions", HTMLElement).replaceChildren(...(now.isWon ? ending : isStranded ? stranded : [...choices, hint]));
  }

  showWays() {
    const [{ ways, steps, now }, group] = [this.trace, byId("ways", HTMLElement)];
    const open = words("page.trace.open", { ways: listed(ways.map((space) => this.bearing(space))) });
    write("whereabouts", ways.length ? `${open} ${words("page.trace.steps", { count: steps })}` : "");
    const hadFocus = group.contains(document.activeElement);
    const buttons = ways.map((space) => button(this.bearing(space), () => this.commands.step(space), { tabindex: -1 }));
    group.replaceChildren(...buttons);
    if (hadFocus && now.step) buttons[0]?.focus({ preventScroll: true });
  }
}
