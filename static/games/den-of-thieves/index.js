import { loadStyles } from "../../core/dom.js";
import { CARDS, GEM, LAMP, MAP, MASK, QUILL, STATS } from "./icons.js";

export { board } from "./board.js";

const SHEETS = ["map", "story", "scene", "thieves", "layout"];
await loadStyles(...SHEETS.map((name) => `games/den-of-thieves/${name}.css`));

export const phrases = [
  "I'll help",
  "I need a hand",
  "Tell us more!",
  "Let me think",
  "What a twist!",
  "Let's move on",
];

/** @type {import("../../core/game.js").GameModule["howToPlay"]} */
export const howToPlay = [
  [
    QUILL,
    "Tell a story together.",
    "Talk or type. Anyone can pause, or strike a passage, and nobody is told who did.",
  ],
  [
    GEM,
    "You are after the Big Score,",
    "in the middle of the map. It opens after a few rounds, and thieves next to it can join the heist. Pull it off to end the story.",
  ],
  [MAP, "On your turn, go one space.", "The card there makes your scene, and brings a trouble."],
  [
    CARDS,
    "Face it with a move.",
    "A move asks questions, such as “Does anyone find out?” Draw as many cards as your rating: each 7 to 10 is an answer, and turns one question your way. The rest go against you.",
  ],
  [
    MASK,
    "Face cards and aces are maybes.",
    "Work one into the story, and it is an answer. Thieves in your scene can help you, or betray you.",
  ],
  [
    STATS.harm,
    "Harm and curses add up.",
    "The more you have, the likelier the next ends your thief.",
  ],
  [
    LAMP,
    "The house can deal.",
    "It only follows tables. It does not read your story, and takes your word for what is in it.",
  ],
];

/** A music box. @type {import("../../kit/sound.js").Voice} */
export const voice = { wave: "sine", root: 523 };
