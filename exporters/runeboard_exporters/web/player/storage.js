// What outlives a reload. All tabs of a board share it, and one that has fallen behind may not write to it.

/** @typedef {Record<string, string>} Parts JSON texts by name. */

export class Storage {
  /** @param {string} key */
  constructor(key) {
    this.key = key;
    /** The revision that this tab last read or wrote. @type {string | null} */
    this.revision = null;
    /** What the tab's history holds, because the browser's storage would not. @type {Parts} */
    this.spare = {};
  }

  /** @param {string} name */
  item(name) {
    try {
      return localStorage.getItem(name);
    } catch {
      return null;
    }
  }

  /** Whether another tab has written since. */
  isBehind() {
    const latest = this.item(`${this.key}:revision`);
    return latest !== null && latest !== this.revision;
  }

  /** Take what is stored now as the basis of all that this tab reads and writes. */
  catchUp() {
    this.revision = this.item(`${this.key}:revision`);
    const { basis, parts } = history.state?.[this.key] ?? {};
    this.spare = basis === this.revision ? parts : {};
  }

  /** Undefined if nothing was kept, or if it is damaged. @param {string} part @returns {any} */
  read(part) {
    return parsed(this.spare[part] ?? this.item(`${this.key}:${part}`));
  }

  /**
   * Returns whether the browser let us keep them.
   * @param {Record<string, unknown>} values @param {boolean} isNews Whether other tabs fall behind by it.
   */
  write(values, isNews) {
    for (const [part, value] of Object.entries(values)) this.spare[part] = JSON.stringify(value);
    try {
      if (isNews) {
        const revision = `${Date.now()}-${Math.random()}`;
        localStorage.setItem(`${this.key}:revision`, revision);
        this.revision = revision;
      }
      for (const [part, text] of Object.entries(this.spare)) localStorage.setItem(`${this.key}:${part}`, text);
      this.spare = {};
      if (history.state) history.replaceState(null, "");
      return true;
    } catch {
      // Where storage is forbidden or full, the tab's history still outlives a reload.
      try {
        history.replaceState({ [this.key]: { basis: this.revision, parts: this.spare } }, "");
        return true;
      } catch {
        return false;
      }
    }
  }
}

/** @param {string | null} text */
function parsed(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}
