import { run } from "../../kit/sound.js";
import { FLAME } from "./symbols.js";

export { board } from "./board.js";
export { pictureOf } from "./cards.js";
export { script } from "./script.js";

export const faces = { heat: FLAME };

/** A vibraphone, and a police car. @type {import("../../kit/sound.js").Voice} */
export const voice = {
  wave: "triangle",
  root: 392,
  tunes: {
    breath: run(0.22, 0.25, [-19, -16, -14, -13]),
    siren: run(0.28, 0.4, [9, 3, 9, 3, 9, 3]),
    win: run(0.14, 0.7, [0, 3, 5, 6, 7, 10, 12]),
  },
};

/** @type {import("../../core/game.js").GameModule["deeds"]} */
export const deeds = {
  pass_card: ({ card }, scene) => `Pass ${scene.cards[scene.private.hand[card[0]]].name}`,
  play_card: (_, scene) => scene.chooser?.active?.label ?? "Play it",
};

export const phrases = [
  "The bank is mine",
  "I'm lying low",
  "Too much Heat!",
  "You're bluffing",
  "Rob the leader",
  "Nicely played",
];
