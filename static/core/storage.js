/** Small things remembered in the browser, which may refuse to remember any. */

/** @param {"localStorage" | "sessionStorage"} area */
const storage = (area) => {
  const fallback = new Map();
  return {
    /** @template T @param {string} key @param {T} otherwise @returns {T} */
    get(key, otherwise) {
      try {
        return fallback.get(key) ?? JSON.parse(window[area].getItem(key) ?? "null") ?? otherwise;
      } catch {
        return otherwise;
      }
    },
    /** @param {string} key @param {unknown} value Null forgets it. */
    set(key, value) {
      try {
        if (value === null) window[area].removeItem(key);
        else window[area].setItem(key, JSON.stringify(value));
        fallback.delete(key);
      } catch {
        fallback.set(key, value);
      }
    },
    /** @param {string} prefix */
    forgetAll(prefix) {
      try {
        for (const key of Object.keys(window[area]))
          if (key.startsWith(prefix)) this.set(key, null);
      } catch {
        fallback.clear();
      }
    },
  };
};

/** How the key of anything that was typed and not yet sent begins. */
export const UNSENT = "unsent:";

export const preferences = storage("localStorage");
export const thisTab = storage("sessionStorage");
