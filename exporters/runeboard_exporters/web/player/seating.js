// Settle the order of play by drawing rune stones, and who has which piece. As in the engine's play/seating.py.

import { colorsIn } from "./course.js";
import { guide } from "./guide.js";
import { rules } from "./rules.js";
/** @import { Counts } from "./course.js" */
/** @import { Seat } from "./match.js" */

const MOST_STONES_KEPT = 4;

/**
 * Each draws a stone and keeps it; the higher rune plays earlier; those who tie draw again.
 * A bag that cannot settle the order leaves it as listed.
 * @param {Counts} bag @param {Seat[]} seats @param {number} seed
 * @returns {Seat[]} In order of play, with the stones that they drew.
 */
export function drawForSeats(bag, seats, seed) {
  const colors = colorsIn(bag);
  const counts = colors.map((color) => bag[color] ?? 0);
  if (colors.length < 2 || counts.reduce((sum, count) => sum + count) < seats.length) return seats;
  const key = rules.gameKey(seed, 0);
  let draws = 0;
  /** @type {Seat[]} */
  const order = [];
  const groups = [seats.map((seat) => Object.assign({}, seat, { stones: seat.stones.slice() }))];
  for (let group = groups.pop(); group; group = groups.pop()) {
    if (group.length < 2) {
      order.push(...group);
      continue;
    }
    const left = counts.slice();
    /** @type {Seat[][]} */
    const byRank = colors.map(() => []);
    for (const seat of group) {
      let ticket = rules.seatingTicket(key, draws++, left.reduce((sum, count) => sum + count));
      const rank = left.findIndex((count) => (ticket -= count) < 0);
      left[rank] -= 1;
      // A lopsided bag can tie for thousands of rounds, and nobody wants to read them all.
      seat.stones = seat.stones.length < MOST_STONES_KEPT ? seat.stones : seat.stones.slice(0, -1);
      seat.stones.push(colors[rank]);
      byRank[rank].push(seat);
    }
    groups.push(...byRank.reverse());
  }
  return order;
}

/** Where starts have colors, each seat has the piece that matches its own. @param {Seat[]} seats In order of play. */
export function withPieces(seats) {
  return seats.map((seat, at) => ({ ...seat, piece: guide.seat_pieces[seats.length - 1][at] ?? seat.piece }));
}
