// How a turn of a dice race begins: with a throw, or with a card. As in the engine's games/dice/.
import { askCard, takeCard } from "./cards.js";

/** @import { DiceRules } from "./course.js" */
/** @import { Movement } from "./pawns.js" */

/** @param {number[]} faces */
function sorted(faces) {
  return faces.slice().sort((a, b) => a - b);
}

/** The ways in which the dice can fall, in any order, with their weights. @param {DiceRules} rules */
function fallsOf({ die, dice, faces }) {
  const numbers = sorted(faces ?? Array.from({ length: die }, (_, index) => index + 1));
  let falls = [{ faces: /** @type {number[]} */ ([]), weight: 1 }];
  for (let count = 0; count < dice; count++) {
    const longer = new Map();
    for (const fall of falls) {
      for (const number of numbers) {
        const shown = sorted(fall.faces.concat(number));
        longer.set(shown.join(), { faces: shown, weight: fall.weight + (longer.get(shown.join())?.weight ?? 0) });
      }
    }
    falls = Array.from(longer.values());
  }
  return falls;
}

/** @param {DiceRules} rules @returns {Movement} */
export function byRoll(rules) {
  const falls = fallsOf(rules);
  const choices = falls.map(({ faces }) => {
    const number = faces.reduce((sum, face) => sum + face);
    return faces.length > 1 ? { number, faces } : { number };
  });
  return {
    coins: 0,
    pawnsBlock: false,
    finish: rules.finish,
    meeting: rules.meeting,
    answerRate: rules.answer_rate,
    askDraw(race) {
      if (rules.deck !== null) askCard(race, "turn-card", rules.deck);
      else race.flow.ask("roll", choices, falls.map((fall) => fall.weight));
    },
    open(race, drawn) {
      if (drawn.step === "turn-card") {
        race.isHeld(takeCard(race, drawn).color);
        return;
      }
      const { number = 0, faces } = drawn;
      race.flow.report("rolled", { number, faces });
      if (race.isHeld(number)) return;
      const [shown, here] = [(faces ?? [number]).join(), race.here()];
      const special = rules.throws.find((each) => sorted(each.faces).join() === shown && (each.from ?? here) === here);
      if (special) {
        race.flow.report("special-throw");
        race.runList(special.effects);
      } else race.walk(number, false);
    },
  };
}
