// Finds elements, and waits for them as a person would.

const setTimeout = window.setTimeout.bind(window);
harness.breathe = () => new Promise((resolve) => setTimeout(resolve, 2));

harness.until = async (isSo, what) => {
  const end = Date.now() + harness.patience;
  for (;;) {
    const result = await isSo();
    if (result) return result;
    if (Date.now() > end) throw new Error(`Waited in vain for ${what}`);
    await harness.breathe();
  }
};

harness.find = (selector, text) => {
  const hasText = (each) => !text || each.textContent.includes(text) || each.ariaLabel?.includes(text);
  return harness.until(() => [...document.querySelectorAll(selector)].find(hasText), `${selector} ${text ?? ""}`);
};

/** The middle of an element, once it is enabled, still and not covered. */
harness.reach = (selector, text) => harness.until(async () => {
  const element = await harness.find(selector, text);
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
  const isMoving = ({ effect, playState }) =>
    playState === "running" && effect.target.contains(element) && effect.getComputedTiming().endTime < Infinity;
  if (element.disabled || document.getAnimations().some(isMoving)) return null;
  const { left, top, width, height } = element.getBoundingClientRect();
  const middle = [left + width / 2, top + height / 2];
  return element.contains(document.elementFromPoint(...middle)) && middle;
}, `${selector} ${text ?? ""} to be in reach`);
