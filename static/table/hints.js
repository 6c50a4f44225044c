/** Hints belong to a player's first times. @import { Prompt } from "../core/types.js" */

import { preferences } from "../core/storage.js";

const FIRST_TIMES = 2;

/** @param {string} game @param {Prompt} prompt */
const keyOf = (game, prompt) => `answered:${game}:${prompt.kind}`;

/** @param {string} game @param {Prompt} prompt */
export const isNewTo = (game, prompt) => preferences.get(keyOf(game, prompt), 0) < FIRST_TIMES;

/** @param {string} game @param {Prompt} prompt */
export function noteAnswered(game, prompt) {
  const key = keyOf(game, prompt);
  if (isNewTo(game, prompt)) preferences.set(key, preferences.get(key, 0) + 1);
}
