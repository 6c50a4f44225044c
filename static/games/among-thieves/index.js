import { loadStyles } from "../../core/dom.js";
import { run } from "../../kit/sound.js";
import { HONOR, ISK, PATHS } from "./symbols.js";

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

/** @type {import("../../core/game.js").GameModule["howToPlay"]} */
export const howToPlay = [
  [
    PATHS.isk,
    "Get rich, and stay in.",
    "The most ISK usually wins, but the least honorable are usually thrown out first. Your ISK is secret.",
  ],
  [
    PATHS.heistmaster,
    "Get on the team.",
    "Each turn a new Heistmaster picks half the table (rounded up), then a corporation, and pockets the ISK piled on it. Until the team is set, offer ISK for a place, bribe and promise freely. Nothing binds.",
  ],
  [
    PATHS.share,
    "Share…",
    "Each honorable member turns up a card, and the cards add up to the payout. If all were honorable, each gets the whole payout.",
  ],
  [
    PATHS.betray,
    "…or betray.",
    "Each dishonorable member takes double the payout, stashes a card and loses 1 honor. The betrayed get no ISK, but gain 1 honor. If all betray, there is no payout.",
  ],
  [
    PATHS.event,
    "Watch for icons.",
    "A bolt on a payout card draws an event. A shield on a stashed card is 1 honor at the end.",
  ],
  [
    PATHS.ending,
    "Know the ending.",
    "The game ends when a deck runs out, or its Game End card turns up in tier 3. Each corporation's ending has its own terms: they are on its deck.",
  ],
];
