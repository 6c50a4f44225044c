/** What the filter of key moments calls each kind of event. */

import { spoken } from "../core/text.js";
import { known, tc } from "../core/words.js";

/** @type {Record<string, string>} */
const KINDS = {
  // Translators: the entries in the context “moments” name the kinds of key moment in a replay.
  game_over: tc("moments", "Game over"),
  bribe: tc("moments", "Bribe"),
  promise_kept: tc("moments", "Promise kept"),
  promise_broken: tc("moments", "Promise broken"),
  reveal: tc("moments", "Reveal"),
  // Translators: a card did something dramatic in one of Heat's phases.
  phase: tc("moments", "Phase"),
  shortage: tc("moments", "Shortage"),
  success: tc("moments", "Success"),
  failure: tc("moments", "Failure"),
  betrayal: tc("moments", "Betrayal"),
  vault_guard: tc("moments", "Vault guard"),
  treasure: tc("moments", "Treasure"),
  pickpocketed: tc("moments", "Pickpocketed"),
  spotted: tc("moments", "Spotted"),
  near_miss: tc("moments", "Near miss"),
  caught: tc("moments", "Caught"),
  // Translators: the great theft that a story leads up to.
  big_score: tc("moments", "Big score"),
  // Translators: the great theft can now be tried.
  score_opens: tc("moments", "Score opens"),
  heist: tc("moments", "Heist"),
  heist_failed: tc("moments", "Heist failed"),
  ace: tc("moments", "Ace"),
  romance: tc("moments", "Romance"),
  // Translators: a thief is put out of action by a wound.
  laid_low: tc("moments", "Laid low"),
  retired: tc("moments", "Retired"),
  ending: tc("moments", "Ending"),
};

/** A game from another package may have other kinds, and a catalog with their names.
 * @param {string} kind */
export const nameOfKind = (kind) => KINDS[kind] ?? known(spoken(kind));
