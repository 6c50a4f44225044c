export const COIN = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 8l3 4-3 4-3-4z";
export const DAGGER = "M20 4l-1 5-8 7-3-3 7-8zM6 11l7 7M9.5 14.5L4 20";
export const SEAL =
  "M12 3l3 2 4 1 0 4 2 3-3 3-1 4-4 0-3 1-3-3-3-2 0-4-1-3 3-2 2-3zM9 12l2.5 2.5L15 10";
export const SCHEME = "M6 3h9l4 4v14H6zM15 3v4h4M9 12h7M9 16h5";
export const TREASURE = "M7 4h10l4 5-9 11L3 9zM3 9h18M9 9l3 11 3-11";
export const WATCH = "M12 3l8 3v6c0 4-3 7-8 9-5-2-8-5-8-9V6zM12 8v8M8.5 11h7";
export const BARS = "M4 4h16v16H4zM9 4v16M15 4v16M4 12h16";
export const GRAVE = "M6 20V10a6 6 0 0 1 12 0v10M3 20h18M12 9v7M9.5 11.5h5";
export const CREW = "M12 3c-4 2-6 6-6 10l-2 7h16l-2-7c0-4-2-8-6-10M9 13c0-5 6-5 6 0-1 3-5 3-6 0";
export const SPARK = "M12 3l2 7 7 2-7 2-2 7-2-7-7-2 7-2z";

/** A mask, a weight, a moon and a key, in the order of every row of skills. */
export const SKILLS = [
  [
    "Lies",
    "M4 5c5 2 11 2 16 0 1 9-2 15-8 16C6 20 3 14 4 5M7.5 11h2M14.5 11h2M9 15.5c2 1.5 4 1.5 6 0",
  ],
  ["Muscle", "M3 9v6M7 5v14M17 5v14M21 9v6M7 12h10"],
  ["Stealth", "M11 3a9 9 0 1 0 10 11A7.5 7.5 0 0 1 11 3"],
  ["Tinker", "M8 11a5 5 0 1 0 0 10 5 5 0 0 0 0-10M11.5 12.5L20 4M16 8l3 3M19 5l2 2"],
];
