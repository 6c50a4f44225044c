/** Heat's icons, on a 24 by 24 grid. */

import { t, tc } from "../../core/words.js";
import { CARD, COIN, symbol } from "../../kit/symbols.js";

/** @type {Record<string, string>} */
export const PATHS = {
  flame: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 1-4 3-6 0 2 1 3 2 3-1-4 0-7 2-10z",
  pass: "M3 12h17M14 6l6 6-6 6",
  record: "M3 6h5v12H3zM10 6h5v12h-5zM17 6h4M17 18h4",
  rivals:
    "M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M2 19c0-7 12-7 12 0M17 5a3 3 0 0 1 0 6M18 14c3 1 4 3 4 5",
  guess: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
};

const INK = "#1b1517";
const DISC = "M12 0a12 12 0 1 0 0 24 12 12 0 0 0 0-24";

export const FLAME = symbol(
  ["#e8431f", "M12 0c1 6 9 8 9 15a9 9 0 0 1-18 0c0-3 1-5 4-8 0 2 1 3 2 3-1-4 0-7 3-10z"],
  ["#ffd45e", "M12 11c1 3 4 4 4 7a4 4 0 0 1-8 0c0-3 3-4 4-7z"],
);

/** A money bag, a fist, a light bulb and a hat, each on its kind's colour. @type {Record<string, import("../../core/dom.js").Child>} */
export const KINDS = {
  job: symbol(
    ["#e9a62c", DISC],
    [INK, "M8 4h8l-2 4c3 2 5 5 5 8 0 3-3 4-7 4s-7-1-7-4c0-3 2-6 5-8z"],
  ),
  muscle: symbol(
    ["#ec6a45", DISC],
    [INK, "M6 6h12l1 1v6l-3 4v3H9v-3l-5-4v-3h2z"],
    ["#ec6a45", "M9.5 6v4M12.5 6v4M15.5 6v4", 1],
  ),
  brains: symbol(
    ["#3fb0ac", DISC],
    [INK, "M12 3a6 6 0 0 0-3 11v2h6v-2a6 6 0 0 0-3-11M9.5 17.5h5V21h-5z"],
  ),
  cover: symbol(["#8fa3d9", DISC], [INK, "M8 6l4 1.5L16 6l1.5 7H22c-2 6-18 6-20 0h4.5z"]),
};

/** @type {Record<string, import("../../core/dom.js").Child>} */
const IN_A_LINE = {
  coin: COIN,
  flame: FLAME,
  card: CARD,
  // Translators: the entries in the context “icons” are a card's shorthand, as in “+13 if clash”. Keep each to one short word.
  price: [FLAME, tc("icons", "price")],
  // Translators: counts the cards that have been played, as in “× played” and “if 4 played”.
  record: tc("icons", "played"),
  // Translators: “if aimed at”: if a rival aims a card at you.
  mark: tc("icons", "aimed at"),
  // Translators: “if guessed”: if you named the kind of the rival's card.
  guess: tc("icons", "guessed"),
  // Translators: “if clash”: if a rival plays the same card.
  clash: tc("icons", "clash"),
  // Translators: a verb, before a sum of money.
  steal: tc("icons", "steal"),
  // Translators: a verb, before a sum of money.
  copy: tc("icons", "copy"),
  // Translators: a verb: make a rival's card do nothing.
  cancel: tc("icons", "Cancel"),
  job: t("Job"),
  muscle: t("Muscle"),
  brains: t("Brains"),
  cover: t("Cover"),
};

/** An icon's symbol or word. @param {string} name */
export const symbolOf = (name) => IN_A_LINE[name];
