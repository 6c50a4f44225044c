import { COIN, CREW, DAGGER, SCHEME, SEAL, SKILLS, SPARK } from "./icons.js";

export { board } from "./board.js";

/** @type {import("../../core/game.js").GameModule["howToPlay"]} */
export const howToPlay = [
  [COIN, "End with the most Coins,", "Hidden Agendas included, once a Stage III job is robbed."],
  [
    CREW,
    "Take three actions.",
    "Tap a job to plan one heist, a Character to recruit, or a Scheme to play. Legwork draws, and Rest readies your crew of up to four.",
  ],
  [
    SKILLS[3][1],
    "Beat every Defense.",
    "Send one or two Characters to each, to meet one of its lines: Lies (mask), Muscle (weight), Stealth (moon) or Tinker (key). Failing can mean Jail or death.",
  ],
  [SEAL, "Bring allies.", "Put a rival's Character in your plan, and offer them a share."],
  [
    SPARK,
    "Expect Complications.",
    "Anybody can help, hinder or counter. Everybody is asked, whatever they hold; the menu can pass for you.",
  ],
  [
    SCHEME,
    "The Moment of Truth.",
    "After a joint success, each partner lays a card face down. A Betrayal takes the loot.",
  ],
  [
    DAGGER,
    "Honor breaks once.",
    "From then on, every No Honor effect works. Tap anything to read it.",
  ],
];
