/** Small coloured things that stand in a line of text, on a 24 by 24 grid. */

import { drawing } from "./drawing.js";

/** @param {...import("./drawing.js").Layer} layers */
export const symbol = (...layers) => drawing(layers, {}, { class: "symbol", viewBox: "0 0 24 24" });

export const COIN = symbol(
  ["#8a5a08", "M12 1a11 11 0 1 0 0 22 11 11 0 0 0 0-22"],
  ["#ffd45e", "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19"],
  ["#c48a14", "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12", 1.6],
  ["#fff3c4", "M5.5 9a7 7 0 0 1 4-3.8", 1.6],
);

export const CARD = symbol(
  ["#14110f", "M6 1h12a2 2 0 0 1 2 2v18a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V3a2 2 0 0 1 2-2"],
  ["#f4efe6", "M6 3h12v18H6z"],
  ["#14110f", "M12 7l3.5 5-3.5 5-3.5-5z"],
);

export const CROWN = symbol(
  ["#ffd45e", "M3 18L1.5 6l6 5L12 3l4.5 8 6-5L21 18z"],
  ["#c48a14", "M3 19h18v2.5H3z"],
);

export const ROSETTE = symbol(
  ["#e5484d", "M7 13l-3 9 4-1 2 3 2-8 2 8 2-3 4 1-3-9z"],
  ["#ffd45e", "M12 1a8 8 0 1 0 0 16 8 8 0 0 0 0-16"],
  ["#8a5a08", "M12 4l1.5 3.2 3.4.4-2.5 2.3.7 3.4-3.1-1.7-3.1 1.7.7-3.4-2.5-2.3 3.4-.4z"],
);
