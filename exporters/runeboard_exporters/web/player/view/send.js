// Hands the tester the game record.

import { words } from "../guide.js";
import { recordName, recordText } from "../record.js";
import { byId, html } from "./dom.js";
/** @import { Match } from "../match.js" */
/** @import { Playable } from "../rules/course.js" */

/** @param {Playable} playable @param {() => Match | null} currentMatch */
export function offerRecord(playable, currentMatch) {
  const status = byId("downloaded", HTMLElement);
  let address = "";
  byId("download", HTMLButtonElement).addEventListener("click", () => {
    const match = currentMatch();
    if (!match) return;
    const text = recordText(playable, match, byId("comment", HTMLTextAreaElement).value);
    // The last address lives until the next, because a browser may ask before it reads one.
    URL.revokeObjectURL(address);
    address = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    const name = recordName(playable.title);
    html("a", { href: address, download: name }).click();
    status.textContent = words("page.send.downloaded", { file: name });
  });
  byId("send-dialog", HTMLDialogElement).addEventListener("close", () => status.replaceChildren());
}
