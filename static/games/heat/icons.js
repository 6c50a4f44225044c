export const HEAT = "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 1-4 3-6 0 2 1 3 2 3-1-4 0-7 2-10z";
export const MONEY = "M16 7c-1-2-8-3-8 1s8 3 8 8-7 3-9 1M12 2v20";
export const PASS = "M3 12h17M14 6l6 6-6 6";
export const RECORD = "M3 6h5v12H3zM10 6h5v12h-5zM17 6h4M17 18h4";
export const PHASES = "M4 6h3M4 12h3M4 18h3M11 6h9M11 12h9M11 18h9";

/** A money bag, a fist, a safe's dial and a hat. @type {Record<string, string>} */
export const KINDS = {
  job: "M9 7L7 3h10l-2 4zM9 7c-3 3-5 6-5 9 0 4 3 5 8 5s8-1 8-5c0-3-2-6-5-9M12 11v7M14 12h-3l-1 2 4 1-1 2h-3",
  muscle: "M5 11V6h15v8l-3 4v3H8v-3l-4-4v-3h7v3H8M9 6v5M13 6v4M16.5 6v4",
  brains:
    "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6M12 3v3M21 12h-3M12 21v-3M3 12h3M14 10l3-3",
  cover: "M2 14c5 3 15 3 20 0M6 15l2-10 4 2 4-2 2 10M7 12h10M8 20h3M13 20h3",
};
