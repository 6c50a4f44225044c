/** The interface's own icons: strokes on a 24 by 24 grid. Each game draws more in the same way. */

import { h } from "./dom.js";

/** @param {string} path @param {string} [extra] A class. */
export const icon = (path, extra) =>
  h(
    "svg",
    { class: ["icon", extra], viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: path }),
  );

export const ICONS = {
  away: "M3 3l18 18M5 12a10 10 0 0 1 4-2.4M14 9.2a10 10 0 0 1 5 2.8M8.5 15.5a5 5 0 0 1 5-1.2M12 19v.01",
  back: "M15 5l-7 7 7 7",
  bot: "M6 9h12v10H6zM12 9V5M10 5h4M9.5 13v1M14.5 13v1M3 13v3M21 13v3",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  call: "M4 14v-2a8 8 0 0 1 16 0v2M4 14h3v5H4zM17 14h3v5h-3zM19 19c0 2-3 2-6 2",
  chat: "M4 5h16v11h-9l-5 4v-4H4z",
  check: "M5 13l4 4 10-10",
  close: "M6 6l12 12M18 6L6 18",
  crown: "M4 18h16l1-10-5 4-4-7-4 7-5-4z",
  down: "M6 10l6 6 6-6",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.3-1 .9-1 1.7M12 17v.01",
  hourglass: "M7 3h10M7 21h10M8 3c0 6 8 7 8 18M16 3c0 6-8 7-8 18",
  lock: "M6 11h12v9H6zM9 11V8a3 3 0 0 1 6 0v3",
  log: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M6 12h12",
  next: "M9 5l7 7-7 7",
  pause: "M9 5v14M15 5v14",
  people:
    "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 19c0-7 12-7 12 0M16 5.5a3 3 0 0 1 0 5M18 14c2 1 3 3 3 5",
  pin: "M12 21c-4-5-6-8-6-11a6 6 0 0 1 12 0c0 3-2 6-6 11M12 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  play: "M8 5l11 7-11 7z",
  plus: "M6 12h12M12 6v12",
  roundBack: "M18 5l-8 7 8 7M6 5v14",
  roundNext: "M6 5l8 7-8 7M18 5v14",
  send: "M4 12l16-7-6 15-3-6z",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  up: "M6 14l6-6 6 6",
};
