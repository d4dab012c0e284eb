// The game record that the editor replays. Its format is the engine's formats/record.py.
import { guide } from "./guide.js";

/** @import { Match } from "./match.js" */
/** @import { Playable } from "./rules/course.js" */

/** Half of a surrogate pair, as a length limit can leave, is not text to the engine. @param {string} text */
function wellFormed(text) {
  return text.replace(/\p{Surrogate}/gu, "\ufffd");
}

/** The file's text, with one action a line. @param {Playable} playable @param {Match} match @param {string} comment */
export function recordText(playable, match, comment) {
  const seats = match.seats.map(({ name, controller, piece }) => ({
    name: wellFormed(name),
    controller,
    piece: guide.pieces.find(({ id }) => id === piece)?.recorded ?? "",
  }));
  const list = (/** @type {object[]} */ items) => `[\n  ${items.map((each) => JSON.stringify(each)).join(",\n  ")}\n ]`;
  return `{
 "format": "runeboard-record",
 "version": ${playable.version},
 "seed": ${match.seed},
 "comment": ${JSON.stringify(wellFormed(comment))},
 "seats": ${list(seats)},
 "actions": ${list(match.actions)},
 "board": ${JSON.stringify(playable)}
}
`;
}

/** A name that every file system takes. @param {string} title */
export function recordName(title) {
  const words = title.toLowerCase().replace(/['’\p{Cf}]/gu, "").match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["game"];
  const stem = [...words.join("-")].slice(0, 50).join("");
  const isDevice = /^(con|prn|aux|nul|(com|lpt)[0-9¹²³])$/.test(stem);
  return `${stem}${isDevice ? "-game" : ""}.record.json`;
}
