import { loadStyles } from "../../core/dom.js";
import { run } from "../../kit/sound.js";
import { HONOR, ISK } from "./symbols.js";

export { board } from "./board.js";
export { pictureOf } from "./cards.js";
export { script } from "./script.js";

await loadStyles("games/among-thieves/stage.css");

export const faces = { money: ISK, honor: HONOR };

/** @param {import("./types.js").Scene} scene */
export const invitation = ({ public: { haggling, heist }, seat }) =>
  haggling?.undecided.includes(Number(seat))
    ? `Bid for a place on {seat:${heist.heistmaster}}'s team, or tap “No offer”`
    : undefined;

/** A synthesizer. @type {import("../../kit/sound.js").Voice} */
export const voice = {
  wave: "sawtooth",
  root: 330,
  tunes: { breath: [[0, 1.2, -24, -12]], event: run(0.05, 0.12, [12, 19, 15, 24]) },
};

/** @type {import("../../core/game.js").GameModule["deeds"]} */
export const deeds = {
  bribe: ({ to, amount }) => `Pay {seat:${to[0]}} ${amount}`,
  offer: ({ amount }) => `Offer ${amount}`,
  ask_price: ({ amount }) => `Ask ${amount}`,
  promise_place: ({ to }) => `Promise {seat:${to[0]}}`,
  choose_team: () => "Send them",
  choose_corporation: ({ corporation }, scene) =>
    `Target ${scene.cards[`${corporation[0]}/end`].group.split(" ")[0]}`,
  choose_disc: ({ disc }) => (disc[0] === "honorable" ? "Share" : "Betray"),
};

export const phrases = [
  "Take me along!",
  "Make me an offer",
  "It's a deal",
  "I'll share, I swear",
  "Don't trust them",
  "I'll remember that",
];
