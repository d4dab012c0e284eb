// Play and its clock stand still while the page is hidden, or while something with `data-pauses` is in view.

export class Recess {
  constructor() {
    /** Milliseconds of play that nobody has asked for yet. */
    this.played = 0;
    this.since = performance.now();
    this.wasOn = this.isOn();
    /** @type {(() => void)[]} */
    this.sleepers = [];
    const observer = new MutationObserver(() => this.notice());
    for (const each of document.querySelectorAll("[data-pauses]")) {
      observer.observe(each, { attributeFilter: ["open", "hidden"] });
    }
    document.addEventListener("visibilitychange", () => this.notice());
  }

  isOn() {
    return document.hidden || document.querySelector("[data-pauses]:is([open], :not(dialog, [hidden]))") !== null;
  }

  notice() {
    const now = performance.now();
    if (!this.wasOn) this.played += now - this.since;
    this.since = now;
    this.wasOn = this.isOn();
    if (!this.wasOn) this.sleepers.splice(0).forEach((wake) => wake());
  }

  /** The milliseconds of play since the last lap. */
  lap() {
    this.notice();
    const { played } = this;
    this.played = 0;
    return played;
  }

  /** @returns {Promise<void>} */
  over() {
    return new Promise((resolve) => this.sleepers.push(resolve));
  }
}
