import { CARDS, GEM, LAMP, MAP, MASK, QUILL, STATS } from "./icons.js";

export { board } from "./board.js";

/** @type {import("../../core/game.js").GameModule["howToPlay"]} */
export const howToPlay = [
  [
    QUILL,
    "Tell a story together.",
    "Talk on your call or type into the story. Anyone can pause, or strike a passage, and nobody is told who did.",
  ],
  [
    MAP,
    "On your turn, move one space.",
    "The cards there make your scene. Thieves on the same space can join it.",
  ],
  [
    CARDS,
    "Make a move when it is risky.",
    "Draw as many cards as your rating. 7 to 10 is an answer, 2 to 6 is nothing. A face card counts if its suit comes into the story, and an ace if you put it into play.",
  ],
  [
    MASK,
    "Each answer settles one question.",
    "The rest go against you. Friends help or betray you by drawing your trust in them.",
  ],
  [STATS.harm, "Harm and curses add up.", "There, answers are bad news: three retire your thief."],
  [GEM, "Pull off the Big Score", "in the middle of the map, and tell your epilogues."],
  [
    LAMP,
    "The house can deal.",
    "It only follows tables. It does not read your story, and takes your word for what is in it.",
  ],
];
