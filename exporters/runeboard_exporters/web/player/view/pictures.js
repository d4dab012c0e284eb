// The picture of an event: its stone, dice, coin or tile.

import { tokenPicture } from "../guide.js";
import { oneDie, severalDice, twoDice } from "./dice.js";
import { icon, sprite } from "./dom.js";
/** @import { GameEvent } from "../sitting.js" */

const DELAYS = ["served", "delayed", "seized", "loses", "held", "waited", "snared", "stranded"];

/** @param {GameEvent} event */
export function pictureOf({ kind, color, number = 0, faces, token }) {
  if (faces) return severalDice(faces);
  if (token !== undefined) return icon(sprite(tokenPicture(token)));
  if (kind === "stone") return icon(sprite(`stone-${color}`));
  if (kind === "rolled" || kind === "rolled-to-draw") return oneDie(number);
  if (kind === "escaped" || kind === "caught") return twoDice(number);
  if (["coin", "hoard", "paid", "bought"].includes(kind)) return icon(sprite("coin"));
  if (DELAYS.includes(kind)) return icon(sprite("hourglass"));
  return color ? icon(sprite(`tile-square-${color}`, 9)) : null;
}
