import { loadStyles } from "../../core/dom.js";
import { run } from "../../kit/sound.js";
import { PATHS, RATINGS } from "./symbols.js";

export { deeds, step } from "./bar.js";
export { board } from "./board.js";
export { pictureOf } from "./pictures/index.js";
export { curtainCall, script } from "./shows/script.js";

const SHEETS = ["layout", "city/city", "scenes/scenes", "shows/shows", "thieves/thieves"];
await loadStyles(...SHEETS.map((name) => `games/den-of-thieves/${name}.css`));

export const story = { sentWith: ["told", "own_words", "frame", "deed", "move", "help"] };

export const faces = { harm: RATINGS.harm, curse: RATINGS.curse };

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
    PATHS.quill,
    "Tell a story together.",
    "Talk or type. Tap any line of the story to mend or strike it. The raised hand stops play, and nobody is told who raised it.",
  ],
  [
    PATHS.gem,
    "You are after the Big Score,",
    "in the middle of the map. It opens after a few rounds. What you win in the streets helps at the heist, and each failure raises the alarm.",
  ],
  [
    PATHS.map,
    "On your turn, go one space.",
    "The card there makes your scene, and brings a trouble.",
  ],
  [
    PATHS.cards,
    "Choose how to face it, and draw.",
    "A move asks questions, such as “Does anyone find out?” Each 7 to 10 is an answer, and turns one question your way. The rest go against you.",
  ],
  [
    PATHS.mask,
    "Face cards and aces are maybes.",
    "If a face card's suit fits what you do, claim it as an answer. Thieves in your scene can help you, or betray you.",
  ],
  [
    PATHS.drop,
    "Harm and curses add up.",
    "The more you have, the likelier the next ends your thief.",
  ],
  [
    PATHS.lamp,
    "The house or a person deals.",
    "The house only follows tables, and does not read your story. If a claim seems far-fetched, query it.",
  ],
];

/** A music box, a constable's whistle and a church bell. @type {import("../../kit/sound.js").Voice} */
export const voice = {
  wave: "sine",
  root: 523,
  tunes: {
    whistle: run(0.07, 0.12, [26, 28, 26, 28, 26, 28]),
    knell: run(0.5, 1.4, [-17, -17, -22]),
    win: run(0.16, 0.8, [0, 3, 7, 12, 11, 12, 15]),
  },
};
