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
    /** @param {string} key @param {unknown} value */
    set(key, value) {
      try {
        window[area].setItem(key, JSON.stringify(value));
      } catch {
        fallback.set(key, value);
      }
    },
  };
};

export const preferences = storage("localStorage");
export const thisTab = storage("sessionStorage");
