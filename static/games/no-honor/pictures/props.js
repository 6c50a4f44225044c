/**
 * Things that several of these pictures share, beside the kit's.
 * @import { Drawing } from "../../../kit/drawing.js"
 */

import { PROPS as COMMON } from "../../../kit/art/props.js";
import { dots, oval, star } from "../../../kit/art/shapes.js";

/** @satisfies {Record<string, Drawing>} */
const OWN = {
  key: [
    ["brass", "M-2-6V20H2V18H10V14H6V12H10V8H2V-6Z"],
    ["brass", oval(0, -12, 8) + oval(0, -12, 4)],
  ],
  sack: [
    ["sand", "M-5-10-9-19Q-4-16 0-19Q4-16 9-19L5-10C20-1 24 19 8 19H-8C-24 19-20-1-5-10Z"],
    ["shade", "M5-10C20-1 24 19 8 19Q17 8 5-10Z"],
    ["red", "M-6-10H6", 2.4],
    ["brass", oval(0, 6, 6.5)],
    ["ink", star(0, 6, 4, 4, 1.5)],
  ],
  lantern: [
    ["glow", oval(0, 2, 21)],
    ["ink", oval(0, -16, 4), 1.6],
    ["flame", "M-9-6H9L7 14H-7Z"],
    ["coal", "M-12-6 0-14 12-6ZM-9 14H9V18H-9Z"],
    ["ink", "M-3-6-2.5 14M3-6 2.5 14", 1],
  ],
  sheet: [
    ["paper", "M-14-19H14V19H-14Z"],
    ["ink", "M-9-12H9M-9-7H9M-9-2H4M-9 3H7", 1.1],
  ],
  bottle: [
    ["paper", "M-4-15V-6C-20 0-15 19 0 19S20 0 4-6V-15Z"],
    ["green", "M-12 3H12C15 11 9 18 0 18S-15 11-12 3Z"],
    ["wood", "M-5-20H5L4-14H-4Z"],
    ["shine", dots(2, -4, 9, 4, 12)],
  ],
  hand: [
    [
      "tan",
      "M-7 20V13L-17 1Q-16-4-12-2L-8 2-10-15Q-7-19-5-15L-3-4-2-19Q1-22 3-19V-4L6-17Q10-19 10-15L8-2 13-10Q17-11 16-7L9 12 7 14V20Z",
    ],
  ],
  grave: [
    ["steel", "M-13 17V-6C-13-23 13-23 13-6V17Z"],
    ["ink", "M0-11V5M-6-6H6", 2],
    ["green", "M-19 19Q0 10 19 19Z"],
  ],
  padlock: [
    ["steel", "M-9 0V-9C-9-21 9-21 9-9V0", 4],
    ["brass", "M-16-4H16V8Q16 20 0 20T-16 8Z"],
    ["shade", "M11-4H16V8Q16 20 0 20Q12 16 11-4Z"],
    ["ink", "M-2 7A4 4 0 1 1 2 7L3 14H-3Z"],
  ],
  gear: [
    [
      "brass",
      "M-4-19H4L5-13 9-11 14-13 18-6 14-2V2L18 6 14 13 9 11 5 13 4 19H-4L-5 13-9 11-14 13-18 6-14 2V-2L-18-6-14-13-9-11-5-13Z",
    ],
    ["shade", oval(0, 0, 9)],
    ["ink", oval(0, 0, 4)],
  ],
  crown: [
    ["red", "M-14 2C-14-16 14-16 14 2Z"],
    ["brass", "M-15 13-19-9-9 1 0-13 9 1 19-9 15 13Z"],
    ["paper", dots(2.6, -19, -10, 0, -15, 19, -10)],
    ["red", dots(2, -8, 8, 0, 8, 8, 8)],
  ],
  boot: [
    ["wood", "M-12-15H3L2 3Q8 9 17 10Q21 12 19 17H-2L-4 14V17H-13Z"],
    ["sand", "M-15-19H6L5-9H-14Z"],
    ["brass", "M-6 3H0V8H-6Z"],
  ],
  halberd: [
    ["wood", "M0-14V22", 1.8],
    ["steel", "M0-23 2-16 7-19Q10-13 7-7L2-11H-2L-6-13-2-16Z"],
  ],
  hook: [
    ["steel", "M0 12V-18M-14-2Q-15-15 0-15T14-2", 3],
    ["steel", "M-14 4-18-5-10-4ZM14 4 18-5 10-4Z"],
    ["steel", oval(0, 15, 3.5), 2],
  ],
  bars: [["steel", "M-15-19V19M-5-19V19M5-19V19M15-19V19M-19-13H19M-19 14H19", 1.8]],
  eye: [
    ["paper", "M-20 0Q0-21 20 0Q0 21-20 0Z"],
    ["blue", oval(0, 0, 8)],
    ["ink", oval(0, 0, 4)],
    ["white", oval(3, -3, 1.8)],
  ],
  book: [
    ["paper", "M-14-15H16V20H-11Z"],
    ["red", "M-15-19H13V16H-11L-11 20-15 17Z"],
    ["shade", "M-15-19H-10V16H-15Z"],
  ],
  speech: [["paper", "M-10 9C-28 2-19-16 0-16S28 9-2 10L-14 18Z"]],
  goblet: [
    ["brass", "M-13-17H13Q13 1 2 4V13L10 19H-10L-2 13V4Q-13 1-13-17Z"],
    ["red", oval(0, -17, 13, 3)],
    ["shine", "M-9-10Q-8-3-4-1", 2],
  ],
  handshake: [
    ["brown", "M16-8 4-10-12 2 0 12 16 5Z"],
    ["fair", "M-16-8-3-7 11 5Q11 9 7 8Q6 12 2 11Q0 15-4 12L-16 5Z"],
    ["ink", "M7 8 2 3M2 11-3 6", 0.8],
    ["brown", "M12-8 2-11Q-5-9-8-2Q-4 1 1-4L12 3"],
    ["blue", "M-22-11-14-10-16 8-22 7Z"],
    ["red", "M22-11 14-10 16 8 22 7Z"],
  ],
  hood: [
    ["coal", "M-18 19Q-17 9-11 7C-21-26 21-26 11 7Q17 9 18 19Z"],
    ["tan", oval(0, -1, 8, 9.5)],
    ["ink", "M-8-6H8V0Q4 2 0-1Q-4 2-8 0Z"],
    ["white", "M-6.5-4.5-1.5-3-4.5-1ZM6.5-4.5 1.5-3 4.5-1Z"],
    ["ink", "M-2 5Q2 5.5 3.5 3.5", 0.9],
  ],
  bang: [["red", `M-5-19H5L3 6H-3Z${oval(0, 14, 4.5)}`]],
  burst: [["flame", star(0, 0, 10, 22, 13)]],
};

export const PROPS = { ...COMMON, ...OWN };
