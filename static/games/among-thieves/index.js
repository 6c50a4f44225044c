import { DAGGER, ENDING, EVENT, HEISTMASTER, HONOR, ISK } from "./icons.js";

export { board } from "./board.js";

/** @type {import("../../core/game.js").GameModule["howToPlay"]} */
export const howToPlay = [
  [
    ISK,
    "Get rich, and stay in.",
    "The most ISK usually wins, but the least honorable are usually thrown out first. Your ISK is secret.",
  ],
  [
    HEISTMASTER,
    "Get on the team.",
    "Each turn a new Heistmaster picks half the table (rounded up), then a corporation, and pockets the ISK piled on it. Until the team is set, bribe and promise freely. Nothing binds.",
  ],
  [
    HONOR,
    "Share…",
    "Each honorable member turns up a card, and the cards add up to the payout. If all were honorable, each gets the whole payout.",
  ],
  [
    DAGGER,
    "…or betray.",
    "Each dishonorable member takes double the payout, stashes a card and loses 1 honor. The betrayed get no ISK, but gain 1 honor. If all betray, there is no payout.",
  ],
  [
    EVENT,
    "Watch for icons.",
    "A bolt on a payout card draws an event. A shield on a stashed card is 1 honor at the end.",
  ],
  [
    ENDING,
    "Know the ending.",
    "The game ends when a deck runs out, or its Game End card turns up in tier 3. Each corporation's ending has its own terms: tap a deck to read them.",
  ],
];
