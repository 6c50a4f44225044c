/** The icons of Among Thieves, on a 24 by 24 grid. */

import { icon } from "../../core/icons.js";
import { CARD, symbol } from "../../kit/symbols.js";

/** @type {Record<string, string>} */
const PATHS = {
  honor: "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6z",
  share: "M2 9l5-3 5 2 5-2 5 3-3 6-6 5-8-5zM12 8l-3 3 2 2 3-2 5 4",
  betray: "M20 4l-1 5-8 7-3-3 7-8zM6 11l7 7M9 15l-5 5",
  event: "M13 2L5 14h6l-1 8 9-13h-6z",
  isk: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM12 8v8M9.5 8h5M9.5 16h5",
  heistmaster: "M8 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 12h9M18 12v4M21 12v3",
  promise: "M4 5h16v11h-9l-5 4v-4H4zM9 10.5l2 2 4-4",
  deck: "M8 6h11v15H8zM5 18V3h10",
  ending: "M6 21V4M6 5h13l-3 4 3 4H6",
  team: "M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M2 19c0-7 12-7 12 0M17 5a3 3 0 0 1 0 6M18 14c3 1 4 3 4 5",
  home: "M3 12l9-8 9 8M6 10v10h12V10",
  bribe: "M3 6h18v13H3zM3 7l9 7 9-7",
  payout: "M4 9h16v11H4zM9 9V5h6v4M4 14h16",
  next: "M4 5l7 7-7 7M13 5l7 7-7 7",
  out: "M5 5l14 14M19 5L5 19",
  win: "M4 18h16l1-10-5 4-4-7-4 7-5-4z",
  past: "M4 12a8 8 0 1 0 3-6L3 9M3 4v5h5M12 8v5l3 2",
};

const DARK = "#0d1024";

export const ISK = symbol(
  ["#ffd45e", "M12 0l10.5 6v12L12 24 1.5 18V6z"],
  [DARK, "M12 7v10M9 7h6M9 17h6", 2.2],
);
export const HONOR = symbol(
  ["#7fd4ff", "M12 0l10 4v8c0 6-5 10-10 12C7 22 2 18 2 12V4z"],
  ["#ffffff88", "M12 3l7 3v6c0 4-3 7-7 9z"],
);
export const BOLT = symbol(["#ffb83d", "M14 0L3 14h7l-1 10L21 9h-7z"]);
export const KEY = symbol([
  "#ffd45e",
  "M6.5 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M11 12h11M17.5 12v5M22 12v4",
  3,
]);
export const OATH = symbol(["#7fe3a5", "M1 2h22v16H11l-6 5v-5H1z"], [DARK, "M7 10l4 4 6-8", 2.6]);
export const TICKET = symbol(
  ["#ff8ad8", "M0 4h24v5a3 3 0 0 0 0 6v5H0v-5a3 3 0 0 0 0-6z"],
  [DARK, "M12 7l1.5 3.2 3.4.4-2.5 2.3.7 3.4-3.1-1.7-3.1 1.7.7-3.4-2.5-2.3 3.4-.4z"],
);

/** @type {Record<string, import("../../core/dom.js").Child>} */
const COLOURED = {
  coin: ISK,
  honor: HONOR,
  card: CARD,
  heistmaster: KEY,
  promise: OATH,
  event: BOLT,
};

/** @param {string} name */
export const symbolOf = (name) => COLOURED[name] ?? icon(PATHS[name] ?? PATHS.event, "symbol");
