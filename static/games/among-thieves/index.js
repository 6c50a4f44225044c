import { t, tc } from "../../core/words.js";
import { run } from "../../kit/sound.js";
import { HONOR, ISK } from "./symbols.js";

export { board } from "./board.js";
export { pictureOf } from "./cards.js";
export { script } from "./script.js";

export const faces = { money: ISK, honor: HONOR };

/** @param {import("./types.js").Scene} scene */
export const invitation = ({ public: { haggling, heist }, seat }) =>
  haggling?.undecided.includes(Number(seat))
    ? t("Bid for a place on {player}'s team, or tap “No offer”", {
        player: `{seat:${heist.heistmaster}}`,
      })
    : undefined;

/** A synthesizer. @type {import("../../kit/sound.js").Voice} */
export const voice = {
  wave: "sawtooth",
  root: 330,
  tunes: { breath: [[0, 1.2, -24, -12]], event: run(0.05, 0.12, [12, 19, 15, 24]) },
};

/** @type {import("../../core/game.js").GameModule["deeds"]} */
export const deeds = {
  // Translators: this and the next five are on the button that confirms a move. 16 letters.
  bribe: ({ to, amount }) => t("Pay {player} {amount}", { player: `{seat:${to[0]}}`, amount }),
  offer: ({ amount }) => t("Offer {amount}", { amount }),
  ask_price: ({ amount }) => t("Ask {amount}", { amount }),
  promise_place: ({ to }) => t("Promise {player}", { player: `{seat:${to[0]}}` }),
  choose_team: () => t("Send them"),
  choose_corporation: () => t("Target this one"),
  choose_disc: ({ disc }) => (disc[0] === "honorable" ? tc("disc", "Share") : t("Betray")),
};

export const phrases = [
  t("Take me along!"),
  t("Make me an offer"),
  t("It's a deal"),
  t("I'll share, I swear"),
  t("Don't trust them"),
  t("I'll remember that"),
];
