import { t, tc } from "../../core/words.js";
import { run } from "../../kit/sound.js";
import { DAGGER } from "./pieces/symbols.js";
import { keeping } from "./stages/bargaining.js";

export { board } from "./board.js";
export { pictureOf } from "./pictures/index.js";
export { script } from "./script.js";
export { step } from "./stages/planning.js";

export const faces = { betrayals: DAGGER };

/** @param {string} deed @returns {(draft: unknown, scene: import("./types.js").Scene) => string} */
const unlessCountering = (deed) => (_, scene) =>
  // Translators: play a card that stops a rival's card.
  scene.public.chain.length ? tc("button", "Counter") : deed;

/** @type {import("../../core/game.js").GameModule["deeds"]} */
export const deeds = {
  // Translators: a button: keep the chosen Hidden Agendas.
  agendas: () => t("Keep these"),
  // Translators: take this Character for your first crew.
  draft: () => tc("button", "Draft"),
  recruit: () => tc("button", "Recruit"),
  // Translators: a button, like “Plan it”. “It” is the heist.
  heist: (_, { chooser }) => (chooser?.active?.caution ? t("Declare it") : t("Plan it")),
  // Translators: play a card.
  play: unlessCountering(tc("button", "Play")),
  no_honor: unlessCountering(tc("button", "Play")),
  // Translators: use a Character's ability.
  ability: unlessCountering(tc("button", "Use")),
  exchange: () => t("Write an offer"),
  // Translators: a button. “It” is an offer.
  offer: () => t("Send it"),
  counter_offer: () => t("Send it"),
  revise: () => t("Send new terms"),
  accept: () => t("Accept"),
  invite: () => t("Invite"),
  // Translators: a button. The amount is a bare number of Coins.
  demand: ({ coins }) => t("Ask for {amount}", { amount: coins }),
  // Translators: a button. The amount is a bare number of Coins.
  give: ({ to, coins }) =>
    t("Give {player} {amount}", { player: `{seat:${to[0]}}`, amount: coins }),
  // Translators: dismiss a Character from your crew.
  fire: () => t("Fire"),
  // Translators: take back an invitation or an offer.
  withdraw: () => tc("button", "Withdraw"),
  // Translators: a button that confirms which Character takes the penalty.
  scapegoat: () => t("This one"),
  discard: () => tc("button", "Discard"),
  rest_discard: () => tc("button", "Discard"),
  free: () => t("Set free"),
  // Translators: a button: this card takes effect before the other.
  priority: () => t("This goes first"),
  truth: ({ card }, scene) =>
    scene.cards[scene.private.hand[card[0]]].facts.betrayal ? t("Betray") : t("Stay loyal"),
};

/** @param {import("../../core/types.js").Answer} draft @param {import("./types.js").Scene} scene */
const overTheHaul = (draft, scene) =>
  // Translators: on a disabled button: the shares add up to more than the haul.
  scene.public.heist && keeping(scene, draft) < 0 ? t("Over the haul") : null;

export const objections = { invite: overTheHaul, revise: overTheHaul };

export const phrases = [
  // Translators: said in chat: let me join the heist for a share.
  t("Cut me in"),
  t("I want a bigger cut"),
  t("It's a deal"),
  t("Who will help?"),
  t("You have my word"),
  t("I'll remember that"),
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
