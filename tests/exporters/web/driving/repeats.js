// Makes a run of real key presses look like one held key, for a driver that cannot repeat a key.

harness.repeatsLeft = 0;
let isHeld = false;

addEventListener("keydown", (event) => {
  if (isHeld) Object.defineProperty(event, "repeat", { value: true });
}, true);
addEventListener("keyup", (event) => {
  isHeld = harness.repeatsLeft > 0;
  if (!isHeld) return;
  harness.repeatsLeft -= 1;
  event.preventDefault();
  event.stopImmediatePropagation();
}, true);
