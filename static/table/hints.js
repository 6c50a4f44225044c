/**
 * Advice for a player's first times: the rulebook's tip on first meeting a kind of prompt, and the
 * prompt's own hint until they have answered it twice.
 * @import { Chooser } from "../core/chooser.js"
 * @import { Game } from "../core/game.js"
 * @import { Prompt } from "../core/types.js"
 */

import { preferences } from "../core/storage.js";

const FIRST_TIMES = 2;

/** @param {string} game @param {Prompt} prompt */
const keyOf = (game, prompt) => `answered:${game}:${prompt.kind}`;
/** @param {string} game @param {Prompt} prompt */
const tipKeyOf = (game, prompt) => `tip:${game}:${prompt.kind}`;

/** @param {string} game @param {Prompt} prompt */
export const isNewTo = (game, prompt) => preferences.get(keyOf(game, prompt), 0) < FIRST_TIMES;

/** @param {string} game @param {Prompt} prompt */
export function noteAnswered(game, prompt) {
  const key = keyOf(game, prompt);
  if (isNewTo(game, prompt)) preferences.set(key, preferences.get(key, 0) + 1);
}

export class Tips {
  /** The tip that was last asked for. @type {{ key: string, prompt: string, text: string } | undefined} */
  #offered;
  /** The prompts whose tips are on show. A tip stays for as long as its prompt does. */
  #showing = new Set();

  /** For the prompt that has been started, or else for the first awaited one that is new.
   * A window has only its own tip, since those of its plays may be about other moments.
   * @param {Game} game @param {Chooser} chooser */
  tip({ info: { id }, guide }, { active, awaited }) {
    const isDue = (/** @type {Prompt} */ prompt) =>
      guide.tips[prompt.kind] &&
      (this.#showing.has(prompt.id) || !preferences.get(tipKeyOf(id, prompt), false));
    const passing = awaited.filter(({ kind, instant }) => kind === "pass" && instant);
    const prompt = (passing.length ? passing : active ? [active] : awaited).find(isDue);
    this.#offered = prompt && {
      key: tipKeyOf(id, prompt),
      prompt: prompt.id,
      text: guide.tips[prompt.kind],
    };
    return this.#offered?.text;
  }

  /** A board may have something more urgent to say, so a tip counts only once it is drawn.
   * @param {string} text */
  noteDrawn(text) {
    if (this.#offered?.text !== text) return;
    this.#showing.add(this.#offered.prompt);
    preferences.set(this.#offered.key, true);
  }

  /** A free action keeps its id, and would keep its tip. @param {Prompt} prompt */
  noteAnswered(prompt) {
    this.#showing.delete(prompt.id);
  }
}
