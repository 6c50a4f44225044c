/**
 * A line of the house's that `stands_in_for` a seat gives way to a passage of theirs just before
 * its move. `app/history/book.py` does the same for the book.
 * @import { Line } from "../core/history.js"
 * @import { Scene } from "../core/scene.js"
 * @import { GameEvent } from "../core/types.js"
 */

/** @param {GameEvent} event */
const isOfTheStory = ({ story, kind }) => Boolean(story) || kind === "round";

/** @param {Line[]} lines */
export function lessStandIns(lines) {
  let [writers, lately, move] = [new Set(), new Set(), -1];
  return lines.filter(({ event, said, seq }) => {
    if (said?.text) writers.add(said.from);
    if (!event || !isOfTheStory(event)) return true;
    if (seq !== move) [lately, writers, move] = [writers, new Set(), seq];
    return !lately.has(event.stands_in_for ?? -1);
  });
}

/** The passage that takes the place of an event of the move on show, if any.
 * @param {Scene} scene @param {GameEvent} event */
export function passageFor({ log, chat }, { stands_in_for: seat = -1 }) {
  const since = log.findLast(isOfTheStory)?.seq ?? 0;
  return chat.findLast(
    ({ channel, from, seq, text }) =>
      channel === "story" && from === seat && text && Number(seq) >= since,
  );
}
