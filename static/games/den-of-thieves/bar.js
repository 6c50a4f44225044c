/** What the action bar says. @import { Scene } from "./types.js" */

import { t, tc } from "../../core/words.js";

/** The stage has these questions in full, with their thieves' names, which would crowd the bar.
 * @type {Record<string, string>} */
const STATUSES = {
  trust: t("Rate your trust"),
  travel: t("Choose a space"),
  drawn: t("Choose a space"),
  shift: t("Choose a space"),
  sit_out: t("Join the scene?"),
  // Translators: describe where the scene is and how it opens.
  frame: t("Set the scene"),
  play_on: t("End the story?"),
  help: t("Help or hinder?"),
  give_answer: t("Say how you help"),
  add_question: t("Say how you hinder"),
  comply: t("Go along, or resist"),
  // Translators: a card that was found.
  keep: t("Keep it, or draw again"),
  uphold: t("Judge the claim"),
  allow: t("Rule on the claim"),
  // Translators: decide a player's request, as the dealer.
  grant: t("Rule on it"),
  reply: t("Give your reply"),
  change_bonus: t("Choose a bonus"),
  epilogue: t("Tell the epilogue"),
};

/** The prompt whose words would be the status line. @param {Scene} scene */
export const promptInHand = ({ chooser }) =>
  chooser?.active ?? chooser?.awaited.find(({ heading }) => heading);

/** @param {Scene} scene */
export function step(scene) {
  const prompt = promptInHand(scene);
  const listed = prompt?.fields[0]?.name === "pick";
  const status = prompt && (STATUSES[prompt.kind] ?? (listed && t("Choose one")));
  return status ? { status } : undefined;
}

/** What confirming does, for the prompts whose answer makes no difference to that. */
const PLAIN_DEEDS = {
  // Translators: take this character. About 14 letters.
  ready_made: tc("confirm button", "Play this thief"),
  own_thief: t("Next"),
  ratings: t("Next"),
  // Translators: finish making a thief. About 14 letters.
  bonus: tc("confirm button", "Join the crew"),
  // Translators: a bonus. About 14 letters.
  change_bonus: tc("confirm button", "Change it"),
  trust: t("Done"),
  // Translators: to a space of the map. About 14 letters.
  travel: tc("confirm button", "Go there"),
  // Translators: attempt a move. About 14 letters.
  deed: tc("confirm button", "Try it"),
  sway: tc("confirm button", "Try it"),
  // Translators: draw the cards for a move. About 14 letters.
  prepare: tc("confirm button", "Draw"),
  // Translators: spend answers on a move's questions. About 14 letters.
  allot: tc("confirm button", "Settle it"),
  settle: tc("confirm button", "Settle it"),
  // Translators: change how a question came out. About 14 letters.
  turn: tc("confirm button", "Turn it"),
  // Translators: a question. About 14 letters.
  add_question: tc("confirm button", "Add it"),
  wrap_up: t("Yes, do it"),
  // Translators: a prize. About 14 letters.
  take: tc("confirm button", "Take it"),
  // Translators: a token. About 14 letters.
  token: tc("confirm button", "Spend it"),
  // Translators: a school of magic. About 14 letters.
  school: tc("confirm button", "Learn it"),
  // Translators: a bond. About 14 letters.
  bond: tc("confirm button", "Declare it"),
  // Translators: a card. About 14 letters.
  give: tc("confirm button", "Part with it"),
  // Translators: challenge a claim. About 14 letters.
  query: tc("confirm button", "Query it"),
  // Translators: a button: reject a claim.
  object: t("Strike it out"),
  // Translators: inflict harm or a curse. About 14 letters.
  inflict: tc("confirm button", "Deal it"),
  // Translators: a mistaken count. About 14 letters.
  amend: tc("confirm button", "Correct it"),
  // Translators: undo harm or a curse. About 14 letters.
  undo_slip: tc("confirm button", "Take it back"),
  // Translators: add the chosen line to the story. About 14 letters.
  consequence: tc("confirm button", "Tell it"),
  toll: tc("confirm button", "Tell it"),
  detail: tc("confirm button", "Tell it"),
  // Translators: give the reply. About 14 letters.
  reply: tc("confirm button", "Tell them"),
  // Translators: choose this epilogue. About 14 letters.
  epilogue: tc("confirm button", "End it so"),
  // Translators: the player has finished writing. About 14 letters.
  told: tc("confirm button", "It is told"),
};

/** @param {string[][]} picks @param {string} some @param {string} none */
const either = (picks, some, none) => (picks.flat().length ? some : none);

/** @type {import("../../core/game.js").GameModule["deeds"]} */
export const deeds = {
  ...Object.fromEntries(Object.entries(PLAIN_DEEDS).map(([kind, words]) => [kind, () => words])),
  move: ({ move }, scene) => scene.cards[move[0]].name,
  reflect: (answer) => either(Object.values(answer), t("Done"), t("No change")),
  claim: (answer) =>
    either(
      Object.values(answer),
      // Translators: count the chosen cards as answers. About 14 letters.
      tc("confirm button", "Claim"),
      // Translators: count no card as an answer. About 14 letters.
      tc("confirm button", "Claim none"),
    ),
  boost: ({ powers }) =>
    either(
      [powers],
      // Translators: a held card's power. About 14 letters.
      tc("confirm button", "Use it"),
      // Translators: no held card's power. About 14 letters.
      tc("confirm button", "Use nothing"),
    ),
};
