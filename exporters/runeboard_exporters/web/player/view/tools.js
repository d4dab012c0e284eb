// The row of tools, and the dialogs that they open.

import { tellBook } from "../level.js";
import { byId } from "./dom.js";
/** @import { Camera } from "./camera.js" */

/**
 * @param {Camera} camera @param {Record<string, () => void>} own Beside those of every page, by their ids.
 * @param {() => void} refocus Gives the keyboard back to the play.
 */
export function listenToTools(camera, own, refocus) {
  const tools = {
    "zoom-in": () => camera.zoomBy(1.5),
    "zoom-out": () => camera.zoomBy(1 / 1.5),
    "zoom-fit": () => camera.showAll(),
    rules: () => byId("rules-dialog", HTMLDialogElement).showModal(),
    levels: () => tellBook("levels"),
    ...own,
  };
  for (const [id, use] of Object.entries(tools)) {
    const tool = document.getElementById(id);
    tool?.addEventListener("click", () => {
      // A tool never keeps the focus, or the next Enter would use it again.
      tool.blur();
      use();
      refocus();
    });
  }
  for (const dialog of document.querySelectorAll("dialog")) {
    const close = () => dialog.close();
    for (const closer of dialog.querySelectorAll("[data-closes]")) closer.addEventListener("click", close);
    dialog.addEventListener("close", refocus);
  }
}
