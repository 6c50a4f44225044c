import { loadStyles } from "../../core/dom.js";
import { run } from "../../kit/sound.js";
import { DAGGER, PATHS } from "./pieces/symbols.js";
import { keeping } from "./stages/bargaining.js";

export { board } from "./board.js";
export { pictureOf } from "./pictures/index.js";
export { script } from "./script.js";
export { step } from "./stages/planning.js";

// Links load side by side, where CSS imports would wait for `style.css` first.
const SHEETS = ["cards", "city", "heist", "deals", "reveal"];
await loadStyles(...SHEETS.map((name) => `games/no-honor/styles/${name}.css`));

export const faces = { betrayals: DAGGER };

/** @param {string} deed @returns {(draft: unknown, scene: import("./types.js").Scene) => string} */
const unlessCountering = (deed) => (_, scene) => (scene.public.chain.length ? "Counter" : deed);

/** @type {import("../../core/game.js").GameModule["deeds"]} */
export const deeds = {
  agendas: () => "Keep these",
  draft: () => "Draft",
  recruit: () => "Recruit",
  heist: (_, { chooser }) => (chooser?.active?.caution ? "Declare it" : "Plan it"),
  play: unlessCountering("Play"),
  no_honor: unlessCountering("Play"),
  ability: unlessCountering("Use"),
  exchange: () => "Write an offer",
  offer: () => "Send it",
  counter_offer: () => "Send it",
  revise: () => "Send new terms",
  accept: () => "Accept",
  invite: () => "Invite",
  demand: ({ coins }) => `Ask for ${coins}`,
  give: ({ to, coins }) => `Give {seat:${to[0]}} ${coins}`,
  fire: () => "Fire",
  withdraw: () => "Withdraw",
  scapegoat: () => "This one",
  discard: () => "Discard",
  rest_discard: () => "Discard",
  free: () => "Set free",
  priority: () => "This goes first",
  truth: ({ card }, scene) =>
    scene.cards[scene.private.hand[card[0]]].facts.betrayal ? "Betray" : "Stay loyal",
};

/** @param {import("../../core/types.js").Answer} draft @param {import("./types.js").Scene} scene */
const overTheHaul = (draft, scene) =>
  scene.public.heist && keeping(scene, draft) < 0 ? "Over the haul" : null;

export const objections = { invite: overTheHaul, revise: overTheHaul };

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
    PATHS.coin,
    "End with the most Coins,",
    "Hidden Agendas included. Jobs grow from Stage I to III, and robbing a III ends the game.",
  ],
  [
    PATHS.hood,
    "Take three actions.",
    "Tap a job to rob (one a turn), a Character to hire or a Scheme to play. Legwork draws Schemes; Rest readies the exhausted.",
  ],
  [
    PATHS.key,
    "Beat every Defense.",
    "Send one or two Characters to each. Their skills (Lies, Muscle, Stealth and Tinker) must add up to one of its lines. Failing can mean Jail or death.",
  ],
  [PATHS.swap, "Bring allies.", "Put a rival's Character in your plan, and offer them a share."],
  [
    PATHS.spark,
    "Expect Complications.",
    "You get a few seconds to help, hinder or counter. With nothing to play, you pass by yourself.",
  ],
  [
    PATHS.dagger,
    "The Moment of Truth.",
    "After a joint success, each partner lays a card face down. A Betrayal takes the loot.",
  ],
  [
    PATHS.seal,
    "Honor breaks once.",
    "After the first Betrayal, effects with a broken seal work too. Hold any card to read it.",
  ],
];

/** A harpsichord. @type {import("../../kit/sound.js").Voice} */
export const voice = {
  wave: "square",
  root: 294,
  tunes: {
    dice: [0, 0.09, 0.2, 0.34].map((start) => [start, 0.04, "noise"]),
    crack: [[0, 0.15, "noise"], ...run(0.18, 0.5, [0, -1, -6, -12])],
  },
};
