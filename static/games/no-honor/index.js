import { loadStyles } from "../../core/dom.js";
import { run } from "../../kit/sound.js";
import { DAGGER } from "./pieces/symbols.js";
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

/** A harpsichord. @type {import("../../kit/sound.js").Voice} */
export const voice = {
  wave: "square",
  root: 294,
  tunes: {
    dice: [0, 0.09, 0.2, 0.34].map((start) => [start, 0.04, "noise"]),
    crack: [[0, 0.15, "noise"], ...run(0.18, 0.5, [0, -1, -6, -12])],
  },
};
