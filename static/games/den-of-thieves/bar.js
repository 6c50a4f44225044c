/** What the action bar says. @import { Scene } from "./types.js" */

/** The stage has these questions in full, with their thieves' names, which would crowd the bar.
 * @type {Record<string, string>} */
const STATUSES = {
  trust: "Rate your trust",
  travel: "Choose a space",
  drawn: "Choose a space",
  shift: "Choose a space",
  sit_out: "Join the scene?",
  frame: "Set the scene",
  play_on: "End the story?",
  help: "Help or hinder?",
  give_answer: "Say how you help",
  add_question: "Say how you hinder",
  comply: "Go along, or resist",
  keep: "Keep it, or draw again",
  uphold: "Judge the claim",
  allow: "Rule on the claim",
  grant: "Rule on it",
  reply: "Give your reply",
  change_bonus: "Choose a bonus",
  epilogue: "Tell the epilogue",
};

/** The prompt whose words would be the status line. @param {Scene} scene */
export const promptInHand = ({ chooser }) =>
  chooser?.active ?? chooser?.awaited.find(({ heading }) => heading);

/** @param {Scene} scene */
export function step(scene) {
  const prompt = promptInHand(scene);
  const listed = prompt?.fields[0]?.name === "pick";
  const status = prompt && (STATUSES[prompt.kind] ?? (listed && "Choose one"));
  return status ? { status } : undefined;
}

/** What confirming does, for the prompts whose answer makes no difference to that. */
const PLAIN_DEEDS = {
  ready_made: "Play this thief",
  own_thief: "Next",
  ratings: "Next",
  bonus: "Join the crew",
  change_bonus: "Change it",
  trust: "Done",
  travel: "Go there",
  deed: "Try it",
  sway: "Try it",
  prepare: "Draw",
  allot: "Settle it",
  settle: "Settle it",
  turn: "Turn it",
  add_question: "Add it",
  wrap_up: "Yes, do it",
  take: "Take it",
  token: "Spend it",
  school: "Learn it",
  bond: "Declare it",
  give: "Part with it",
  query: "Query it",
  object: "Strike it out",
  inflict: "Deal it",
  amend: "Correct it",
  undo_slip: "Take it back",
  consequence: "Tell it",
  toll: "Tell it",
  detail: "Tell it",
  reply: "Tell them",
  epilogue: "End it so",
  told: "It is told",
};

/** @param {string[][]} picks @param {string} some @param {string} none */
const either = (picks, some, none) => (picks.flat().length ? some : none);

/** @type {import("../../core/game.js").GameModule["deeds"]} */
export const deeds = {
  ...Object.fromEntries(Object.entries(PLAIN_DEEDS).map(([kind, words]) => [kind, () => words])),
  move: ({ move }, scene) => scene.cards[move[0]].name,
  reflect: (answer) => either(Object.values(answer), "Done", "No change"),
  claim: (answer) => either(Object.values(answer), "Claim", "Claim none"),
  boost: ({ powers }) => either([powers], "Use it", "Use nothing"),
};
