// Players' names that still differ when there is no room for all of them.

import { html } from "./dom.js";

/** A shorter beginning is not worth an ellipsis. */
const LEAST_SHARED = 4;
/** Letters that keep their shape when a word is cut between them. */
const SEPARATE = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Han}\p{N}\p{P}]{2}/u;

/** How much of its beginning it shares with the name most like it. @param {string} name @param {string[]} all */
function sharedLength(name, all) {
  let length = 0;
  const isShared = () => all.some((other) => other !== name && other.startsWith(name.slice(0, length + 1)));
  while (length < name.length - 1 && isShared()) length += 1;
  // A word that differs after a letter or two is kept whole.
  const space = name.lastIndexOf(" ", length);
  return (space < 0 || length - space > 3) && SEPARATE.test(name.slice(length - 1)) ? length : space;
}

/** @param {string} name @param {string[]} all Those at the table. */
export function nameTag(name, all) {
  const cut = sharedLength(name, all);
  const parts =
    cut < LEAST_SHARED
      ? [html("span", {}, name)]
      : [html("span", { class: "shared" }, name.slice(0, cut)), html("span", {}, name.slice(cut))];
  return html("bdi", { class: "name", title: name }, ...parts);
}
