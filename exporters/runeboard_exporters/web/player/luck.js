// Random numbers that depend only on a seed and a counter, so that going back cannot change them.

/** MurmurHash3's finalizer. @param {number} value */
function scramble(value) {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}

/** Each use has its own sequence, so that a bot's whims do not shift the dice. */
export const STREAMS = { draws: 1, slips: 2, picks: 3, seating: 4 };

/** From 0 up to 1. @param {number} seed @param {number} stream @param {number} counter */
export function uniform(seed, stream, counter) {
  return (scramble(scramble(scramble(seed) ^ stream) ^ scramble(counter)) >>> 0) / 4294967296;
}

/** An index, each as likely as its weight. @param {number[]} weights @param {number} share From 0 up to 1. */
export function weighted(weights, share) {
  let left = Math.floor(share * weights.reduce((sum, weight) => sum + weight, 0));
  return weights.findIndex((weight) => (left -= weight) < 0);
}
