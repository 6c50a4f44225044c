/**
 * A vote: what is proposed, and what this player can say to it.
 * @import { Child } from "../core/dom.js"
 * @import { Vote } from "../core/types.js"
 * @import { Session } from "./session.js"
 */

import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { nameOf } from "../core/text.js";
import { rich, t, tc, tn } from "../core/words.js";
import { timeOfDay } from "./clock.js";

/** @param {Session} session @param {Vote} vote @returns {Child} */
function proposal(session, { motion, seat, by, returning_as, carries_at }) {
  const mine = seat === session.seat;
  const names = {
    player: h("bdi", {}, returning_as ?? by),
    owner: seat === null ? "" : nameOf(session.table.seats, seat),
    time: carries_at ? timeOfDay(session, carries_at) : "",
  };
  if (motion === "abandon") return rich("{player} wants to abandon the game.", names);
  if (motion === "undo") return rich("{player} asks to take back their last move.", names);
  if (motion === "stand_in")
    return mine
      ? rich("{player} wants a stand-in for your seat.", names)
      : rich("{player} wants a stand-in for {owner}'s seat.", names);
  if (carries_at && returning_as)
    return mine
      ? rich("The new browser gets your seat at {time}.", names)
      : rich("The new browser gets {owner}'s seat at {time}.", names);
  if (carries_at)
    return mine
      ? rich("{player} gets your seat at {time}.", names)
      : rich("{player} gets {owner}'s seat at {time}.", names);
  if (returning_as) return rich("A new browser says that it is {player}.", names);
  return mine
    ? rich("{player} asks for your seat and its secrets.", names)
    : rich("{player} asks for {owner}'s seat and its secrets.", names);
}

/** @param {Session} session @param {Vote} vote @returns {[text: Child, ...buttons: Child[]]} */
export function ballot(session, vote) {
  const { id, seat, ayes, noes, needed, carries_at, unopposed_at } = vote;
  const me = session.seat;
  const tally =
    needed > 1 &&
    !carries_at &&
    tn("{count} of {needed} agree.", "{count} of {needed} agree.", { count: ayes.length, needed });
  const silence =
    unopposed_at &&
    // Translators: {time} is a time of day, and may have a weekday or a date before it.
    t("It passes unless somebody says no by {time}.", { time: timeOfDay(session, unopposed_at) });
  const text = [proposal(session, vote), tally && ` ${tally}`, silence && ` ${silence}`];
  const cast = (/** @type {string} */ label, agree = false, pressed = false) =>
    button(label, () => session.request("PUT", `/votes/${id}`, { agree }), {
      "aria-pressed": pressed,
    });
  if (me === null) return [text];
  // Translators: a button, with which a player stops a vote about their seat.
  if (me === seat) return [text, cast(t("I'm here"))];
  if (vote.motion === "undo" && me === vote.by_seat) return [text, cast(t("Never mind"))];
  if (carries_at) return [text, cast(tc("button", "Refuse"))];
  return [
    text,
    cast(tc("vote", "Yes"), true, ayes.includes(me)),
    cast(tc("vote", "No"), false, noes.includes(me)),
  ];
}
