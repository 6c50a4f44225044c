import { loadStyles } from "../../core/dom.js";
import { CARDS, CROWN, DEEDS, EYE, FORK, HELMET } from "./icons.js";

export { board } from "./board.js";

await loadStyles("games/black-keep/map.css");

export const phrases = [
  "I'm nowhere near",
  "I heard that",
  "Guards! Over there!",
  "Leave me be",
  "That was close",
  "Race you out",
];

/** @type {import("../../core/game.js").GameModule["howToPlay"]} */
export const howToPlay = [
  [
    CROWN,
    "Rob the vault and get out first.",
    "Stop on the crown, carry your Treasure to an EXIT hex, then move off the map. Rivals cannot see where you are.",
  ],
  [
    FORK,
    "Tap a card, then a hex.",
    "A direction card goes either of two ways. The guards move, then everybody plays one card at once, five times a turn.",
  ],
  [
    DEEDS.rest,
    "Rest to get your cards back.",
    "It is the only way, and it shows the table where you are.",
  ],
  [
    EYE,
    "Keep out of the light.",
    "Guards see the lit hexes now, and will look at the dashed ones next. A red eye marks a card that leaves you in view. Guards hear a Run.",
  ],
  [
    HELMET,
    "Seen is not caught.",
    "A guard runs two hexes a phase to where you were seen. Get round a corner: if you share a hex, you are out.",
  ],
  [
    CARDS,
    "Buy Guard cards.",
    "At the start of a turn, direction cards are coins. Dull a guard, or set one on a rival. You stay put while you play one.",
  ],
];

/** A horn, low in the stone. @type {import("../../kit/sound.js").Voice} */
export const voice = { wave: "triangle", root: 220 };
