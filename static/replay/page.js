/**
 * `/replay/{id}`: a game that is over, drawn by the live table's own board.
 * @import { Game } from "../core/game.js"
 */

import { api } from "../core/api.js";
import { button, iconButton } from "../core/controls.js";
import { h, loadStyles, mount } from "../core/dom.js";
import { chatEntry, feed, logEntry } from "../core/feed.js";
import { topBar } from "../core/frame.js";
import { loadGame, showHowToPlay } from "../core/game.js";
import { ICONS } from "../core/icons.js";
import { finale } from "../core/result.js";
import { Scene } from "../core/scene.js";
import { showMenu } from "./menu.js";
import { Reel } from "./reel.js";
import { story } from "./story.js";
import { transport, watchKeys } from "./transport.js";

/** @param {string} id */
export async function open(id) {
  const [replay, told] = await Promise.all([
    api("GET", `/replays/${id}`),
    api("GET", `/replays/${id}/story`),
  ]);
  const game = await loadGame(replay);
  const reel = new Reel(replay, told);
  await Promise.all([loadStyles("replay/replay.css"), reel.seek(reel.seq)]);
  document.title = `Replay · ${game.info.title}`;
  watchKeys(reel);
  const side = { open: false };
  mount(() => page(reel, game, side));
}

/** @param {Reel} reel @param {Game} game @param {{ open: boolean }} side */
function page(reel, game, side) {
  if (!reel.shown) return button("Load the replay", () => reel.seek(reel.seq));
  const { frame, eyes, log } = reel.shown;
  const seats = reel.replay.players;
  const chat = reel.story.chat.filter((said) => (said.seq ?? 0) <= frame.seq);
  const seat = typeof eyes === "number" ? eyes : null;
  const scene = new Scene({
    view: frame.view,
    faceUp: frame.seats,
    seat,
    seats,
    cards: game.cards,
    log,
    chat,
  });
  const since = log[0]?.seq ?? 0;
  const talk = chat.filter((said) => said.channel === "talk" && (said.seq ?? 0) >= since);
  const entries = [
    ...log.map((event) => ({
      at: event.seq,
      entry: logEntry(seats, event),
      heading: event.kind === "round",
    })),
    ...talk.map((said) => ({ at: said.seq ?? -1, entry: chatEntry(seats, said), heading: false })),
  ].sort((a, b) => a.at - b.at);
  const showSide = (/** @type {boolean} */ open) => {
    side.open = open;
  };
  const jump = (/** @type {number} */ seq) => {
    showSide(false);
    return reel.seek(seq);
  };
  return h(
    "div",
    { class: ["table replay", side.open && "talking"] },
    topBar(
      [
        game.info.title,
        h("small", {}, reel.replay.status === "abandoned" ? "Abandoned game" : "Replay"),
      ],
      button("Story", () => showSide(!side.open), {
        class: "quiet talk-opener",
        "aria-expanded": side.open,
      }),
      iconButton(ICONS.help, "How to play", () => showHowToPlay(game)),
      iconButton(ICONS.menu, "Replay menu", () => showMenu(reel)),
    ),
    h("main", { class: "board", tabindex: 0 }, finale(scene), game.board(scene)),
    h(
      "section",
      { class: "dock", "aria-label": "Playback" },
      h(
        "div",
        { class: "ticker", "aria-live": "polite" },
        entries.findLast(({ heading }) => !heading)?.entry,
      ),
      transport(reel, scene),
    ),
    h(
      "aside",
      { class: "talk", "aria-label": "The story" },
      story(reel, jump),
      h(
        "section",
        {},
        h("h2", { class: "caption" }, "Log and table talk"),
        feed(
          "Log",
          entries.map(({ entry }) => entry),
        ),
      ),
    ),
  );
}
