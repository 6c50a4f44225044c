export const HONOR = "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6z";
export const DAGGER = "M20 4l-1 5-8 7-3-3 7-8zM6 11l7 7M9 15l-5 5";
export const EVENT = "M13 2L5 14h6l-1 8 9-13h-6z";
export const ISK = "M12 3l8 4.5v9L12 21l-8-4.5v-9zM12 8v8M9.5 8h5M9.5 16h5";
export const HEISTMASTER = "M8 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 12h9M18 12v4M21 12v3";
export const PROMISE = "M4 5h16v11h-9l-5 4v-4H4zM9 10.5l2 2 4-4";
export const STASH = "M8 6h11v15H8zM5 18V3h10";
export const ENDING = "M6 21V4M6 5h13l-3 4 3 4H6";

/** A raven, a flower and a gyroscope, in the order of the pack's corporations. */
export const LOGOS = [
  "M2 10l7-2c1-3 4-4 7-3s4 4 4 7l2 9-6-3-3 3-3-8zM14 8.5v.01M9 8l1 5",
  "M12 2c4 4 4 9 0 14-4-5-4-10 0-14M12 16c-1-5-5-8-9-7 0 5 4 8 9 7M12 16c1-5 5-8 9-7 0 5-4 8-9 7M12 16v6",
  "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M4 16c1 3 7 1 11-2s6-5 5-6-7-1-11 2-6 5-5 6M7 2l10 20",
];
