/**
 * Things that several of these pictures share, beside the kit's.
 * @import { Drawing } from "../../../kit/drawing.js"
 */

import { PROPS as COMMON } from "../../../kit/art/props.js";
import { dots, oval } from "../../../kit/art/shapes.js";

/** @satisfies {Record<string, Drawing>} */
const OWN = {
  leaf: [
    ["rust", "M0-19 5-9 12-12 10-3 18-2 9 7 10 12 0 10-10 12-9 7-18-2-10-3-12-12-5-9Z"],
    ["ink", "M0 19V-8M0 8 9 0M0 8-9 0", 1.2],
  ],
  lamp: [
    ["glow", oval(0, -13, 8)],
    ["coal", "M0-8V21M-2 21H2", 1.6],
    ["flame", "M-4-16H4L2.5-8H-2.5Z"],
    ["coal", "M-5-16 0-21 5-16Z"],
  ],
  paperLantern: [
    ["glow", oval(0, 0, 21)],
    ["red", oval(0, 0, 15, 14)],
    ["flame", oval(0, 0, 6, 14)],
    ["coal", "M-7-17H7V-12H-7ZM-7 12H7V17H-7Z"],
  ],
  pine: [
    ["wood", "M-2 13H2V21H-2Z"],
    ["green", "M0-21 7-9H3L10 2H5L13 15H-13L-5 2H-10L-3-9H-7Z"],
    ["shade", "M0-21 7-9H3L10 2H5L13 15H0Z"],
  ],
  flower: [
    ["rose", dots(7.5, 0, -11, 11, -3, 7, 10, -7, 10, -11, -3)],
    ["flame", oval(0, 0, 6)],
  ],
  note: [
    ["flame", "M4 9V-16L14-9", 3],
    ["flame", oval(-2, 10, 7.5, 6)],
  ],
  horse: [
    ["coal", "M-13-2Q-20-8-23 1Q-18 3-13 0Z"],
    ["wood", "M-10 3-15 9-21 10M-7 5-9 12-14 15M8 4 16 5 17 11M7 5 12 10 8 14", 2],
    ["coal", "M3-5Q5-16 14-16L9-5Z"],
    ["wood", "M-14 0Q-13-6-5-4H4Q7-13 13-14L14-18 16-14 22-7 20-4 14-7Q14 8 2 7H-7Q-14 7-14 0Z"],
    ["ink", oval(16, -11, 0.9)],
  ],
  rider: [
    ["main", "M-3-6 3-13 9-8", 3.4],
    ["paper", "M-3-6 2-3-1 2", 2.4],
    ["tan", oval(6, -17, 3)],
    ["main", "M3-17C1-23 9-23 9-19L12-18Z"],
  ],
  curtain: [
    ["red", "M0 0H14Q13 17 4 26Q8 34 8 42H0Z"],
    ["ink", "M5 0Q5 16 2 25M9 0Q9 15 3 25", 0.6],
    ["brass", "M0 26H4", 1.6],
  ],
};

export const PROPS = { ...COMMON, ...OWN };
