/**
 * A move does not leave unsent words behind without a word.
 * @import { Prompt } from "../core/types.js"
 * @import { Session } from "../table/session.js"
 */

import { attempt, button, dialog } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/words.js";

/** @param {Session} session @param {Prompt} prompt @param {() => void} move */
export function mindUnsentWords({ desk, game }, prompt, move) {
  const text = desk.draft.text.trim();
  if (!text || !game?.story) return move();
  const sendAndMove = () => desk.send().then(move);
  if (game.story.sentWith?.includes(prompt.kind)) return attempt(sendAndMove);
  if (!prompt.awaited || text === desk.keptBack) return move();
  dialog(t("Add your words first?"), (close) => {
    const keep = () => {
      desk.keptBack = text;
      move();
      close();
    };
    return [
      h("p", {}, t("You have written this, and it is not in the story yet.")),
      h("blockquote", { class: "unsent-words", dir: "auto" }, text),
      h(
        "div",
        { class: "row end" },
        button(t("Keep it for later"), keep),
        button(t("Add it to the story"), () => sendAndMove().then(close), { class: "primary" }),
      ),
    ];
  });
}
