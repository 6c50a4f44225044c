import { loadStyles } from "../../core/dom.js";
import { COIN, CREW, DAGGER, SCHEME, SEAL, SKILLS, SPARK } from "./icons.js";

export { board } from "./board.js";

// Links load side by side, where CSS imports would wait for `style.css` first.
const SHEETS = ["table", "cards", "crews", "jobs", "planner", "exchange", "hand", "news"];
await loadStyles(...SHEETS.map((name) => `games/no-honor/${name}.css`));

export const phrases = [
  "Cut me in",
  "I want a bigger cut",
  "It's a deal",
  "Who will help?",
  "You have my word",
  "I'll remember that",
];

/** @type {import("../../core/game.js").GameModule["howToPlay"]} */
export const howToPlay = [
  [
    COIN,
    "End with the most Coins,",
    "Hidden Agendas included. Jobs grow from Stage I to III, and robbing a III ends the game.",
  ],
  [
    CREW,
    "Take three actions.",
    "Tap a job to rob (one a turn), a Character to hire or a Scheme card to play. Legwork draws Schemes; Rest readies the exhausted.",
  ],
  [
    SKILLS[3][1],
    "Beat every Defense.",
    "Send one or two Characters to each. Their skills must add up to one of its lines. Failing can mean Jail or death.",
  ],
  [SEAL, "Bring allies.", "Put a rival's Character in your plan, and offer them a share."],
  [
    SPARK,
    "Expect Complications.",
    "You get a few seconds to help, hinder or counter, even with nothing to play. The menu can pass for you.",
  ],
  [
    SCHEME,
    "The Moment of Truth.",
    "After a joint success, each partner lays a card face down. A Betrayal takes the loot.",
  ],
  [
    DAGGER,
    "Honor breaks once.",
    "After the first Betrayal, effects with a dagger work too. Tap anything to read it.",
  ],
];

/** A harpsichord. @type {import("../../kit/sound.js").Voice} */
export const voice = { wave: "square", root: 294 };
