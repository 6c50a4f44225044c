/**
 * The story so far: the house's lines, with the players' passages between them.
 * @import { VNode } from "../core/dom.js"
 * @import { Line, Logged } from "../core/history.js"
 * @import { Scene } from "../core/scene.js"
 * @import { Chat } from "../core/types.js"
 */

import { t } from "../core/words.js";
import { mendable, mendingKeys, passage } from "./lines.js";
import { lessStandIns } from "./stand-ins.js";

/** The id of each event that can be struck. @type {WeakMap<Logged, string>} */
const lineIds = new WeakMap();

/** @param {Scene} scene
 * @param {{ keep: (event: Logged) => boolean, draw: (event: Logged) => VNode }} house The events
 *   that the story shows, and how each looks. */
export function storyFeed(scene, { keep, draw }) {
  const { session, seat, seats } = scene;
  const desk = seat === null ? undefined : session?.desk;
  const playing = session?.table.status === "playing";
  const redraws = playing ? scene.view.prompts.filter(({ kind }) => kind === "redraw") : [];

  const line = (/** @type {Logged} */ event) => {
    const id = lineIds.get(event);
    if (!desk || !id) return draw(event);
    const prompt = redraws.find(({ subject }) => subject === event.slot);
    return mendable(
      desk,
      { id, drawAgain: prompt && (() => session?.answer(prompt)) },
      draw(event),
    );
  };
  const written = (/** @type {Chat} */ { id, text, name, from }) => {
    const mine = from === seat && name === seats[from].name;
    const words = passage(text, name, from);
    return desk ? mendable(desk, { id, own: mine ? text : undefined }, words) : words;
  };
  const drawn = scene.feed(t("The story"), {
    events: { keep: () => true, draw: line },
    chat: { keep: ({ channel }) => channel === "story", draw: written },
    arrange: (lines) =>
      lessStandIns(asTheyStand(lines)).filter(({ event }) => !event || keep(event)),
    edition: JSON.stringify([seat, desk?.picked, desk?.edit, desk?.picked && redraws]),
  });
  if (!desk) return drawn;
  const keys = mendingKeys(desk);
  const onkeydown = (/** @type {any} */ event) => {
    if (!event.target.closest("form")) drawn.props.onkeydown(event);
    keys.onkeydown(event);
  };
  return { ...drawn, props: { ...drawn.props, ...keys, class: "feed mendable", onkeydown } };
}

/** Without what was struck or taken back. A line that was drawn again has the old one's place.
 * `app/history/book.py` does the same for the book. @param {Line[]} lines */
function asTheyStand(lines) {
  const gone = takenBack(lines);
  /** @type {Line[]} */
  const standing = [];
  /** @type {Map<string, number>} */
  const slots = new Map();
  /** @type {Record<number, number>} */
  const counts = {};
  for (const line of lines) {
    const { event, seq } = line;
    if (event && gone.has(seq)) continue;
    if (event?.story && !event.private && event.kind !== "round") {
      counts[seq] = (counts[seq] ?? -1) + 1;
      lineIds.set(event, `${seq}.${counts[seq]}`);
    }
    const place = slots.get(event?.replaces) ?? standing.length;
    standing[place] = line;
    if (event?.slot) slots.set(event.slot, place);
  }
  const closes = (/** @type {Line} */ { said }) => Number(said?.closing ?? false);
  return standing.filter(({ event }) => !event?.struck_out).sort((a, b) => closes(a) - closes(b));
}

/** The moves that an undo or a rewinding has taken back. @param {Line[]} lines */
function takenBack(lines) {
  const undos = lines.filter(({ event }) => event?.kind === "undo");
  const undone = new Set(undos.flatMap(({ seq }) => [seq - 1, seq]));
  const gone = new Set(undone);
  for (const { event, seq } of lines)
    if (event?.kind === "rewound" && !undone.has(seq))
      for (let move = event.since; move < seq; move++) gone.add(move);
  return gone;
}
