// The picture of an event: its stone, dice, coin, tile or rival.

import { tokenPicture } from "../guide.js";
import { oneDie, severalDice, twoDice } from "./dice.js";
import { icon, sprite, svg } from "./dom.js";
/** @import { Seat } from "../match.js" */
/** @import { GameEvent } from "../sitting.js" */

const DELAYS = ["served", "delayed", "seized", "loses", "held", "waited", "snared", "stranded"];

/** @param {GameEvent} event */
export function pictureOf({ kind, color, number = 0, faces, token, rival, endsTime }) {
  if (rival !== undefined) return icon(sprite(`rival-${rival}`));
  if (faces) return severalDice(faces);
  if (token !== undefined) return icon(sprite(tokenPicture(token)));
  if (kind === "stone") return icon(sprite(`stone-${color}`));
  if (kind === "rolled" || kind === "rolled-to-draw") return oneDie(number);
  if (kind === "escaped" || kind === "caught") return twoDice(number);
  if (["coin", "hoard", "paid", "bought"].includes(kind)) return icon(sprite("coin"));
  if (DELAYS.includes(kind) || endsTime) return icon(sprite("hourglass"));
  return color ? icon(sprite(`tile-square-${color}`, 9)) : null;
}

/** Everybody, in a ring. @param {Seat[]} seats */
export function teamPicture(seats) {
  const members = seats.map(({ piece }, at) => {
    const angle = (2 * Math.PI * at) / seats.length;
    const transform = `translate(${-6 * Math.cos(angle)} ${-6 * Math.sin(angle)})`;
    return svg("g", { transform }, sprite(`piece-${piece}`, 7.4 - seats.length / 2));
  });
  return icon(...members);
}
