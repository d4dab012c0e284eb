// Where a tap really was. A phone moves the click to the nearest control, which on a board is a different space.

/** @type {PointerEvent | null} */
let lastDown = null;
window.addEventListener("pointerdown", (event) => (lastDown = event), true);

/** In the window's pixels. @param {MouseEvent} click */
export function placeOfTap(click) {
  const { clientX, clientY } = lastDown?.pointerType === "touch" ? lastDown : click;
  return { x: clientX, y: clientY };
}
