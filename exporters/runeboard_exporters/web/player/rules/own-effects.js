// What the designer's own effects do, by their names in the file. As in the engine's games/race/rules/own_effects.py.
import { askCard, takeCard } from "./cards.js";

/** @import { Row } from "./course.js" */
/** @import { Effect } from "./effects.js" */
/** @import { Race } from "./pawns.js" */

/** The seats that the player may change places with. @param {Race} race @param {Row} row */
export function rivals(race, row) {
  const steps = race.pawns.map((id) => race.course.linksToEnd(id));
  const fewest = Math.min(...steps);
  const leads = (/** @type {number} */ seat) => steps[seat] === fewest && fewest < steps[race.flow.seat];
  const seats = race.pawns.map((_, seat) => seat);
  return seats.filter((seat) => race.pawns[seat] !== race.here() && (row.with !== "leader" || leads(seat)));
}

/** The player's count after a gain. @param {Race} race @param {Row} row */
export function countAfter(race, { token, count }) {
  return Math.min(Math.max(race.count(token) + count, 0), race.course.tokens.get(token)?.most ?? 0);
}

/** @param {Race} race @param {Row[]} rows */
function branch(race, rows) {
  race.suspend();
  race.runList(rows);
}

/** @param {Race} race @param {number} steps @param {boolean} isQuiet */
function walk(race, steps, isQuiet) {
  if (steps === 0) return;
  race.suspend();
  race.walk(steps, isQuiet);
}

/** @type {Record<string, Effect>} */
export const OWN_EFFECTS = {
  move: { run: (race, { by, quiet }) => walk(race, by, quiet) },
  repeat: { run: (race, { quiet }) => walk(race, race.turn.lastWalk, quiet) },
  color: {
    run(race, { color, times, quiet }) {
      race.suspend();
      race.moveToColor({ color, times, isWild: true }, quiet);
    },
  },
  goto: {
    run(race, { target, quiet }) {
      const { flow, course } = race;
      const here = race.here();
      if (race.isTakenByOther(target)) {
        flow.report("blocked", { space: target });
        return;
      }
      const isAhead = course.linksToEnd(target) < course.linksToEnd(here);
      flow.report(isAhead ? "sent-ahead" : "sent-back", { space: target, way: [here, target] });
      race.suspend();
      race.comeTo(target, quiet);
    },
  },
  lose: {
    run(race, { turns }) {
      race.flow.owed[race.flow.seat] += turns;
      if (turns) race.flow.report("loses", { space: race.here(), number: turns });
    },
  },
  again: {
    run(race) {
      if (!race.playsAgain) race.flow.report("again");
      race.playsAgain = true;
    },
  },
  gain: {
    run(race, row) {
      const change = countAfter(race, row) - race.count(row.token);
      race.tokens[race.flow.seat].set(row.token, countAfter(race, row));
      if (change) race.flow.report(change > 0 ? "gained" : "gave", { token: row.token, number: Math.abs(change) });
    },
  },
  draw: {
    run(race, { deck }) {
      if (!race.course.deck(deck).cards.some((card) => card.count)) return;
      race.suspend();
      askCard(race, "card", deck);
    },
    answer: takeCard,
  },
  ask: {
    run: ({ flow, movement }) => flow.askYesOrNo("answer", [100 - movement.answerRate, movement.answerRate]),
    answer(race, { accept }) {
      race.flow.report(accept ? "right" : "wrong");
      branch(race, accept ? race.flow.row?.right : race.flow.row?.wrong);
    },
  },
  if: {
    run(race, row) {
      const isEnough = race.count(row.token) >= row.at_least;
      race.flow.report(isEnough ? "enough" : "too-few", { token: row.token, number: race.count(row.token) });
      branch(race, isEnough ? row.then : row.else);
    },
  },
  choose: {
    run({ flow }, { options }) {
      if (options.length) flow.ask("choose", Array.from(options, (_, index) => ({ number: index + 1 })));
    },
    answer(race, { number = 0 }) {
      const option = race.flow.row?.options[number - 1];
      race.flow.report("chose", { option });
      branch(race, option.effects);
    },
  },
  swap: {
    run(race, row) {
      const seats = rivals(race, row);
      if (seats.length) race.flow.ask("swap", seats.map((seat) => ({ number: seat + 1 })));
      else race.flow.report("no-rival");
    },
    answer(race, { number = 0 }) {
      const [here, there] = [race.here(), race.pawns[number - 1]];
      race.pawns[number - 1] = here;
      race.pawns[race.flow.seat] = there;
      race.flow.report("swapped", { space: there, other: number - 1, way: [here, there] });
    },
  },
  win: {
    run({ flow }) {
      flow.report("winning-effect");
      flow.finish("won");
    },
  },
};
