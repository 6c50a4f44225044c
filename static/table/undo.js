/**
 * Asking the table to take back one's own last move.
 * @import { Session } from "./session.js"
 */

import { Refusal } from "../core/api.js";
import { iconButton } from "../core/controls.js";
import { ICONS } from "../core/icons.js";
import { steady } from "../core/steady.js";
import { tc } from "../core/words.js";

/** A sealed choice has its own way back, which needs nobody's leave. @param {Session} session */
export function undoButton(session) {
  const { undoable, seq, table, chooser } = session;
  if (table.coached) return null;
  if (undoable !== seq || table.votes.some(({ motion }) => motion === "undo")) return null;
  if (chooser.prompts.some(({ kind }) => kind === "take_back")) return null;
  return iconButton(ICONS.undo, tc("button", "Undo"), () => ask(session), {
    key: "undo",
    class: "undo",
    after: steady(`undo ${seq}`),
  });
}

/** @param {Session} session */
async function ask(session) {
  const { seq } = session;
  try {
    await session.request("POST", "/votes", { motion: "undo" });
  } catch (error) {
    const forGood = error instanceof Refusal && error.code === "revealed";
    if (forGood && session.undoable === seq) session.undoable = null;
    throw error;
  }
}
