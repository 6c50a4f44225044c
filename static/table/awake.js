/** Keeps the screen on. A browser lets go whenever the page is hidden, and has no lock on plain HTTP. */

export class Awake {
  #wanted = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;

  constructor() {
    // Safari grants the lock only after a tap.
    for (const event of ["visibilitychange", "fullscreenchange", "click"])
      document.addEventListener(event, () => this.#apply());
  }

  /** @param {boolean} wanted */
  keep(wanted) {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.#apply();
  }

  #apply() {
    const next = async (/** @type {WakeLockSentinel | undefined} */ held) => {
      if (!this.#wanted || document.hidden) return held?.release().then(() => undefined);
      return held && !held.released ? held : navigator.wakeLock?.request("screen");
    };
    this.#lock = Promise.resolve(this.#lock)
      .then(next)
      .catch(() => undefined);
  }
}
