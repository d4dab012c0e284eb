// What each row of the effect table does, by its name in the playable JSON. As in the engine's games/core/termini.py,
// kraken.py and pawns/spaces.py.

import { OWN_EFFECTS } from "./own-effects.js";

/** @import { Row, Space } from "./course.js" */
/** @import { Choice } from "./flow.js" */
/** @import { Race } from "./pawns.js" */

/**
 * @typedef {object} Outlook What the page's bots expect of a space.
 * @property {string | null} sendsTo
 * @property {boolean} offersExits
 * @property {boolean} wins
 * @property {number} delay About the chance of losing a turn.
 * @property {number} gain In turns.
 *
 * @typedef {object} Effect Those that every game has use only the `flow` and the `course` of the state.
 * @property {(race: Race, row: Row) => void} run
 * @property {(race: Race, choice: Choice) => void} [answer] If `run` asks a step.
 * @property {(outlook: Outlook, race: Race, row: Row) => void} [foresee]
 */

const TWO_DICE = [0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];
const USUAL_RISK = 0.8;

/** @param {"stack" | "hoard"} pile @param {string} event @returns {Effect["run"]} */
function takeCoin(pile, event) {
  return (race) => {
    if (race[pile] === 0) return;
    race[pile] -= 1;
    race.purses[race.flow.seat] += 1;
    race.flow.report(event, { space: race.flow.space });
  };
}

/** @type {Record<string, Effect>} */
export const EFFECTS = {
  win: {
    run: ({ flow }) => flow.finish("won"),
    foresee(outlook) {
      outlook.wins = true;
    },
  },
  kraken: {
    run: ({ flow }) => flow.delay("seized"),
    foresee(outlook) {
      outlook.delay = 1;
    },
  },
  danger: {
    run({ flow }) {
      if (!flow.isDelayed) flow.askDice("escape", TWO_DICE);
    },
    answer({ flow, course }, { number = 0 }) {
      if (number > course.rules.kraken_escape) flow.delay("caught", number);
      else flow.report("escaped", { space: flow.space, number });
    },
    foresee(outlook) {
      outlook.delay = Math.max(outlook.delay, USUAL_RISK);
    },
  },
  jump: {
    run(race, { target = "", ahead }) {
      if (race.isTaken(target)) race.flow.report("blocked", { space: target });
      else race.jumpTo(target, ahead ? "sent-ahead" : "sent-back");
    },
    foresee(outlook, _, { target = "" }) {
      outlook.sendsTo = target;
    },
  },
  passage: {
    run(race) {
      const { flow, course } = race;
      const vacant = course.space(flow.space).exits.filter((mouth) => !race.isTaken(mouth));
      if (vacant.length) flow.ask("passage", [flow.space].concat(vacant).map((space) => ({ space })));
    },
    answer: (race, { space = "" }) => race.jumpTo(space, "passage"),
    foresee(outlook) {
      outlook.offersExits = true;
    },
  },
  toll: {
    run({ flow, purses }) {
      if (purses[flow.seat] > 0) flow.askYesOrNo("pay");
    },
    answer(race, { accept }) {
      if (!accept) return;
      race.purses[race.flow.seat] -= 1;
      race.hoard += 1;
      race.hasPaid = true;
      race.flow.report("paid", { space: race.flow.space });
      if (race.jumpEvent !== "passage") race.flow.space = race.landing;
    },
  },
  coin: {
    run: takeCoin("stack", "coin"),
    foresee(outlook, { stack }) {
      outlook.gain = stack > 0 ? 1 : 0;
    },
  },
  hoard: { run: takeCoin("hoard", "hoard") },
  delay: {
    run: ({ flow }) => flow.delay("delayed"),
    foresee(outlook) {
      outlook.delay = 1;
    },
  },
};

/** @param {Row} row */
function effectOf(row) {
  const effects = row.when ? EFFECTS : OWN_EFFECTS;
  if (!(row.do in effects)) throw new Error(`The page knows no effect "${row.do}".`);
  return effects[row.do];
}

/** Returns false at the end of the list. @param {any} state */
export function runNextEffect(state) {
  const row = (state.flow.row = state.flow.rows.shift());
  if (row) effectOf(row).run(state, row);
  return row !== undefined;
}

/** Take an alternative of a step that an effect has asked. @param {any} state @param {Choice} choice */
export function answerEffect(state, choice) {
  const answer = state.flow.row && effectOf(state.flow.row).answer;
  if (!answer) throw new Error(`The rules know no step "${choice.step}".`);
  state.flow.go("effects");
  answer(state, choice);
}

/** @param {any} state @param {Space} space */
export function outlookOn(state, space) {
  /** @type {Outlook} */
  const outlook = { sendsTo: null, offersExits: false, wins: false, delay: 0, gain: 0 };
  for (const row of space.effects) {
    const { foresee } = effectOf(row);
    if (foresee) foresee(outlook, state, row);
  }
  return outlook;
}
