import { t } from "../../core/words.js";
import { run } from "../../kit/sound.js";
import { RATINGS } from "./symbols.js";

export { deeds, step } from "./bar.js";
export { board } from "./board.js";
export { pictureOf } from "./pictures/index.js";
export { curtainCall, script } from "./shows/script.js";

export const story = { sentWith: ["told", "own_words", "frame", "deed", "move", "help"] };

export const faces = { harm: RATINGS.harm, curse: RATINGS.curse };

export const phrases = [
  t("I'll help"),
  t("I need a hand"),
  t("Tell us more!"),
  t("Let me think"),
  t("What a twist!"),
  t("Let's move on"),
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
