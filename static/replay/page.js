/**
 * `/replay/{id}`: a game that is over, drawn by the live table's own board.
 * @import { Game } from "../core/game.js"
 */

import { api } from "../core/api.js";
import { boardArea, removedArea } from "../core/board.js";
import { button, iconButton } from "../core/controls.js";
import { h, loadStyles, mount } from "../core/dom.js";
import { captionOf, chatEntry, everyEvent, logEntry, tableTalk } from "../core/entries.js";
import { feed } from "../core/feed.js";
import { loadGame, showRules, titleOf } from "../core/game.js";
import { ICONS } from "../core/icons.js";
import { viewAsRead } from "../core/reading.js";
import { Scene } from "../core/scene.js";
import { topBar } from "../core/site.js";
import { t } from "../core/words.js";
import { showMenu } from "./menu.js";
import { Reel } from "./reel.js";
import { rematchNews, watchForRematch } from "./rematch.js";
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
  reel.director.game = game ?? {};
  await Promise.all([loadStyles("replay/replay.css"), reel.seek(reel.seq)]);
  document.title = t("Replay · {game}", { game: titleOf(game?.info, replay.game) });
  watchForRematch(id);
  watchKeys(reel);
  const [side, memory] = [{ open: false }, new Map()];
  mount(() => page(reel, game, side, memory));
}

/** @param {Reel} reel @param {Game | null} game @param {{ open: boolean }} side
 * @param {Map<string, any>} memory */
function page(reel, game, side, memory) {
  if (!reel.shown) return button(t("Load the replay"), () => reel.seek(reel.seq));
  const { frame, eyes, log, caption } = reel.shown;
  const { history, holders, replay, director } = reel;
  const chat = reel.story.chat.filter((said) => (said.seq ?? 0) <= frame.seq);
  const seat = typeof eyes === "number" ? eyes : null;
  const scene = new Scene({
    view: viewAsRead(director.view ?? frame.view, replay.corrections),
    faceUp: frame.seats?.map((view) => viewAsRead(view, replay.corrections)),
    seat,
    seats: holders.seatsAt(frame.seq),
    cards: game?.cards ?? {},
    log,
    chat,
    history,
    holders,
    director,
    memory,
    latest: caption ?? captionOf(log.filter(({ seq }) => seq === log.at(-1)?.seq)),
  });
  const area = { tabindex: 0 };
  const board = game ? boardArea(game, scene, area) : removedArea(replay, scene, area);
  const framed = scene.drawn.has("frame");
  const showSide = (/** @type {boolean} */ open) => {
    side.open = open;
  };
  const toTheBoard = () => {
    showSide(false);
    return scene.current;
  };
  const jump = (/** @type {number} */ seq) => {
    showSide(false);
    return reel.watch(seq);
  };
  return h(
    "div",
    { class: ["table replay", framed && "framed", side.open && "talking"] },
    topBar(
      [
        titleOf(game?.info, replay.game),
        h("small", {}, replay.status === "abandoned" ? t("Abandoned game") : t("Replay")),
      ],
      // Translators: a button that opens a replay's chart, key moments and log. 10 letters.
      button(t("Story"), () => showSide(!side.open), {
        class: "quiet talk-opener",
        "aria-expanded": side.open,
      }),
      game && iconButton(ICONS.help, t("How to play"), () => showRules(game)),
      iconButton(ICONS.menu, t("Replay menu"), () => showMenu(reel, Boolean(game))),
    ),
    board,
    h(
      "section",
      { class: "dock", "aria-label": t("Playback") },
      !framed && h("div", { class: "ticker", "aria-live": "polite" }, latestEntry(reel)),
      transport(reel),
      rematchNews(),
    ),
    h(
      "aside",
      { class: "talk", "aria-label": t("The story") },
      story(reel, jump),
      h(
        "section",
        {},
        h("h2", { class: "caption" }, t("Log and table talk")),
        feed(t("Log"), history, holders, {
          events: everyEvent(holders, game, toTheBoard),
          chat: tableTalk,
        }),
      ),
    ),
  );
}

/** The last thing done or said, rather than a heading that follows it. @param {Reel} reel */
function latestEntry({ history: { log, chat, until }, holders }) {
  const event = log.items.findLast(({ seq, kind }) => seq <= until && kind !== "round");
  const said = chat.items.findLast(({ seq, channel }) => (seq ?? 0) <= until && channel === "talk");
  if (!event) return null;
  return said && (said.seq ?? -1) >= event.seq
    ? chatEntry(said, holders)
    : logEntry(holders, event);
}
