/**
 * Small signs, on a 24 by 24 grid. Each danger has its own shape as well as its own colour.
 * @import { Drawing } from "../../../kit/drawing.js"
 */

import { dots, oval, star } from "../../../kit/art/shapes.js";
import { drawing } from "../../../kit/drawing.js";
import { PALETTE } from "./palette.js";

/** Outlines, for the interface's icons. */
export const PATHS = {
  find: "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12M12 2v6M12 16v6M2 12h6M16 12h6",
  key: "M4 5h3v3H4zM10 6.5h10M4 11h3v3H4zM10 12.5h10M4 17h3v3H4zM10 18.5h10",
  rest: "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5",
  turnLeft: "M4 12a8 8 0 1 0 3-6.2M6 2v5h5",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};

const DISC = oval(12, 12, 11);

/** @param {string} paint @param {string} shape @returns {Drawing} */
const badge = (paint, shape = DISC) => [
  ["ink", shape, 2],
  [paint, shape],
];

/** @type {Record<string, Drawing>} */
export const SIGNS = {
  safe: [...badge("#8fe6b0", oval(12, 12, 8)), ["ink", "M8 12.3l3 3 5-6", 2.2]],
  heard: [
    ...badge("#8ed3ff", "M3 3H21V21H3Z"),
    ["ink", "M8 10a4.3 4.3 0 1 1 8 2c-2 2-1.5 6-5 6M11 10.5q1.5-2 2.4 0", 1.9],
  ],
  seen: [
    ...badge("#ffc531", "M12 1 23.5 21H.5Z"),
    ["ink", "M5 15.3Q12 7.5 19 15.3 12 23 5 15.3Z"],
    ["#ffc531", oval(12, 15.3, 2.3), 1.3],
  ],
  caught: [
    ...badge("#e5302a", "M7.5 1H16.5L23 7.5V16.5L16.5 23H7.5L1 16.5V7.5Z"),
    ["#fff", "M7.5 7.5l9 9M16.5 7.5l-9 9", 3.2],
  ],
  futile: [...badge("#b9b6b0"), ["ink", `${oval(12, 12, 6.5)}M7.5 16.5l9-9`, 2]],

  distracted: [...badge("#a9b4e8"), ["ink", "M7.5 7.5h9l-9 9h9", 2.4]],
  bored: [...badge("#c9c5bb"), ["ink", dots(1.9, 6, 12, 12, 12, 18, 12)]],
  interested: [
    ...badge("cream"),
    ["ink", "M8.3 9a3.8 3.8 0 1 1 5.2 3.5Q12 13 12 14M12 18.3v.1", 2.5],
  ],
  alert: [...badge("#ffc531"), ["ink", "M12 5.5v8M12 18.3v.1", 3.2]],
  pursuing: [...badge("#e5302a"), ["#fff", "M8.5 6v7M8.5 17.8v.1M15.5 6v7M15.5 17.8v.1", 3]],
  returning: [
    ...badge("#ffab66"),
    ["ink", "M10 5.5 6.5 9l3.5 3.5M7 9h6a4.3 4.3 0 0 1 0 8.6H9", 2.3],
  ],

  guard: [
    ...badge("#a52d24", "M2.5 2.5H21.5V13Q21 20 12 23.5 3 20 2.5 13Z"),
    ["skin", "M7.5 11H16.5V15Q16 19.5 12 19.5T7.5 15Z"],
    ["steel", "M6.5 11Q6.5 4.5 12 4 17.5 4.5 17.5 11L20 12.6Q12 10.5 4 12.6Z"],
    ["ink", `${dots(0.9, 10, 13.8, 14, 13.8)}M8.5 17.4Q12 14.6 15.5 17.4 12 16.8 8.5 17.4Z`],
  ],
  treasure: [...badge("gold", "M3 20 1.5 6l6 5L12 3l4.5 8 6-5L21 20Z"), ["red", oval(12, 15, 2)]],
  exit: [
    ...badge("#8fe6b0", "M4 23V10A8 8 0 0 1 20 10V23Z"),
    ["ink", "M10.3 20V13H7L12 6.5 17 13H13.7V20Z"],
  ],
  marker: [
    ...badge("cloak", "M12 23Q4 14 4 9A8 8 0 0 1 20 9Q20 14 12 23Z"),
    ["ink", oval(12, 9, 3)],
  ],
  noise: [
    ...badge("#8ed3ff", "M2 9H6L12 4V20L6 15H2Z"),
    ["#8ed3ff", "M15.5 8Q18 12 15.5 16M19 5Q24 12 19 19", 2],
  ],
  rest: [...badge("gold", "M11 2A10 10 0 1 0 22 16 8.5 8.5 0 0 1 11 2Z")],
  dark: [...badge("water", "M12 2Q20 12 19.5 15A7.5 7 0 0 1 4.5 15Q4 12 12 2Z")],
  light: [...badge("gold", star(12, 12, 8, 11, 6))],
  lock: [["steel", "M8 11V7A4 4 0 0 1 16 6", 2.5], ...badge("gold", "M4 11H20V22H4Z")],
  step: [...badge("cream", "M9 22V12H4L12 2 20 12H15V22Z")],
  run: [
    ["ink", "M4 5l7 7-7 7M13 5l7 7-7 7", 5],
    ["cream", "M4 5l7 7-7 7M13 5l7 7-7 7", 3],
  ],
  arrow: [["wood", "M4 20 17 7", 2.5], ...badge("steel", "M22 2 19 12 12 5Z")],
  rope: [["gold", "M5 3Q22 4 17 10T7 15Q4 22 20 21", 3]],
  hide: [...badge("cloak", "M12 1Q20 6 21 22H3Q4 6 12 1Z"), ["ink", oval(12, 13, 4.5, 5.5)]],
  pocket: [...badge("wood", "M9 8 6 3H18L15 8Q26 22 12 22T9 8Z")],
};

/** A sign in a line of text. @param {string} name */
export const sign = (name) =>
  SIGNS[name] && drawing(SIGNS[name], PALETTE, { class: "symbol", viewBox: "0 0 24 24" });
