// The game record that the editor replays. Its format is the engine's formats/record.py.
import { guide } from "./guide.js";

/** @import { Playtest } from "./playtest.js" */
/** @import { Playable } from "./course.js" */

/** The first that has `game_id` and `changes`. */
const RECORD_VERSION = 3;

/** Half of a surrogate pair, as a length limit can leave, is not text to the engine. @param {unknown} value */
function asJson(value) {
  return JSON.stringify(value, (_, each) => {
    return typeof each === "string" ? each.replace(/\p{Surrogate}/gu, "\ufffd") : each;
  });
}

/** @param {object[]} items */
function oneALine(items) {
  return `[\n  ${items.map(asJson).join(",\n  ")}\n ]`;
}

/** The file's text. What testers left empty is left out. @param {Playable} playable @param {Playtest} playtest */
export function recordText(playable, { id, changes, match, comment, times, undos, remarks, feedback }) {
  const seats = match.seats.map(({ name, controller, piece }) => ({
    name,
    controller,
    piece: guide.pieces.find((each) => each.id === piece)?.recorded ?? "",
  }));
  const answers = asJson({ ...feedback, confusing: feedback.confusing?.trim() || undefined });
  const lists = { remarks, undos, turn_times: times?.turns(match) ?? [], waits: times?.waits(match) ?? [] };
  const entries = [
    ["format", '"runeboard-record"'],
    ["version", RECORD_VERSION],
    ["game_id", asJson(id)],
    ["changes", changes],
    ...(match.ruling === "stay" ? [] : [["taken_spaces", asJson(match.ruling)]]),
    ["seed", match.seed],
    ["comment", asJson(comment)],
    ...(answers === "{}" ? [] : [["feedback", answers]]),
    ["seats", oneALine(seats)],
    ["actions", oneALine(match.actions)],
    ...Object.entries(lists).flatMap(([key, items]) => (items.length ? [[key, oneALine(items)]] : [])),
    ["board", JSON.stringify(playable)],
  ];
  return `{\n${entries.map(([key, text]) => ` "${key}": ${text}`).join(",\n")}\n}\n`;
}

/**
 * A name that every file system takes, without its extension. By the seed, games in one folder keep apart.
 * @param {string} title @param {Playtest} playtest
 */
export function recordName(title, { match }) {
  const words = title.toLowerCase().replace(/['’\p{Cf}]/gu, "").match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["game"];
  return `${[...words.join("-")].slice(0, 50).join("")}-${match.seed.toString(36)}.record`;
}
