import { t } from "../../core/words.js";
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
  // Translators: a button: hand the card to the next player.
  pass_card: ({ card }, scene) =>
    t("Pass {card}", { card: scene.cards[scene.private.hand[card[0]]].name }),
  play_card: (_, scene) => scene.chooser?.active?.label ?? t("Play it"),
};

export const phrases = [
  t("The bank is mine"),
  t("I'm lying low"),
  t("Too much Heat!"),
  t("You're bluffing"),
  t("Rob the leader"),
  t("Nicely played"),
];
