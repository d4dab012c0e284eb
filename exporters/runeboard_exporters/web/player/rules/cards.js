// Drawing from a deck. As in the engine's games/race/rules/own_effects.py.

/** @import { Choice } from "./flow.js" */
/** @import { Race } from "./pawns.js" */

/** An empty deck is shuffled anew. @param {Race} race @param {"turn-card" | "card"} step @param {string} deck */
export function askCard(race, step, deck) {
  const kept = race.cardsLeft.get(deck) ?? [];
  const left = kept.some((count) => count) ? kept : race.course.deck(deck).cards.map((card) => card.count);
  race.cardsLeft.set(deck, left);
  const cards = left.map((_, index) => ({ deck, number: index + 1 })).filter((_, index) => left[index]);
  race.flow.ask(step, cards, left.filter((count) => count));
}

/** @param {Race} race @param {Choice} choice */
export function takeCard(race, { deck = "", number = 0 }) {
  const { cards, effects, returns } = race.course.deck(deck);
  if (!returns) (race.cardsLeft.get(deck) ?? [])[number - 1] -= 1;
  race.turn.card = { deck, number };
  race.flow.report("card", race.turn.card);
  race.runList(cards[number - 1].effects ?? effects);
  return cards[number - 1];
}
