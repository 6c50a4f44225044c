/**
 * `/t/{id}`: the waiting room, and then the game.
 * @import { Child } from "../core/dom.js"
 * @import { Game } from "../core/game.js"
 * @import { Visitor } from "./door.js"
 */

import { whoami } from "../core/api.js";
import { boardArea, removedArea } from "../core/board.js";
import { iconButton } from "../core/controls.js";
import { h, mount } from "../core/dom.js";
import { showRules, titleOf } from "../core/game.js";
import { ICONS } from "../core/icons.js";
import { failure, notice, topBar } from "../core/site.js";
import { t } from "../core/words.js";
import { paceLine } from "../slow/deadline.js";
import { digest, digestBar } from "../slow/digest.js";
import { NextGame } from "../slow/next.js";
import { Recap } from "../slow/recap.js";
import { adviceButton } from "./advice.js";
import { Attention } from "./attention.js";
import { banners } from "./banners.js";
import { dock } from "./dock.js";
import { closedDoor } from "./door.js";
import { groupButton } from "./group.js";
import { showMenu } from "./menu.js";
import { Session } from "./session.js";
import { Talk } from "./talk.js";
import { waitingDock, waitingRoom } from "./waiting.js";

/** @param {string} id */
export async function open(id) {
  const attention = new Attention(id);
  const session = new Session(id, { watching: false }, () => {
    attention.review(session);
    recap.review();
    if (taught || !session.table?.lesson || !session.game) return;
    taught = true;
    teach(session, session.game);
  });
  let taught = false;
  const recap = new Recap(session);
  const parts = { talk: new Talk(session), recap, nextGame: new NextGame() };
  const visitor = { guest: await whoami() };

  mount(() => {
    if (session.refusal?.code === "no_spectators") return closedDoor(session, visitor);
    if (session.failure) return failure(session.failure);
    const why = session.socket.hindrance || session.trouble;
    if (session.game === undefined || recap.pending || (session.table.coached && !session.coach))
      return notice(t("Finding your table…"), why && h("p", { role: "status" }, why));
    return table(session, session.game, parts, visitor);
  });
}

/** @param {Session} session @param {Game} game */
const teach = (session, game) =>
  import("../learn/coach.js")
    .then(({ teach }) => teach(session, game))
    .catch((error) => mount(() => failure(error)));

/** @typedef {{ talk: Talk, recap: Recap, nextGame: NextGame }} Parts */
/** @typedef {{ board: Child, bar: Child, framed?: boolean }} Regions */

/** @param {Session} session @param {Game | null} game @param {Parts} parts @param {Visitor} visitor
 * @returns {Regions} */
function present(session, game, { talk, nextGame }, visitor) {
  session.windows.holdWhileChoosing();
  const scene = session.scene();
  const area = { key: scene?.view.result ? "over" : session.table.status, tabindex: -1 };
  // The board is drawn first, so that the dock knows what can be tapped there.
  const board = !game
    ? removedArea(session.table, scene, area)
    : scene
      ? boardArea(game, scene, area, groupButton(session))
      : h("main", { ...area, class: "board" }, waitingRoom(session, game, visitor));
  const framed = scene?.drawn.has("frame");
  const bar = [
    banners(session, visitor),
    !framed && talk.ticker(),
    scene
      ? (session.coach?.bar() ?? dock(session, scene, game, nextGame.link(session)))
      : game && waitingDock(session, game),
  ];
  if (scene?.tip && scene.drawn.has("hint")) session.tips.noteDrawn(scene.tip);
  return { board, bar, framed };
}

/** "Since you left", while it stands in for the present.
 * @param {Session} session @param {Game} game @param {Recap} recap @returns {Regions | null} */
function past(session, game, recap) {
  const { missed, playback } = recap;
  if (!missed) return null;
  if (!playback) {
    const bar = digestBar(session, recap, missed);
    return { board: digest(session, recap, missed), bar, framed: true };
  }
  const scene = playback.scene();
  const board = boardArea(game, scene, { key: "playback", tabindex: -1 });
  return { board, bar: playback.bar(), framed: scene.drawn.has("frame") };
}

/** @param {Session} session @param {Game | null} game @param {Parts} parts @param {Visitor} visitor */
function table(session, game, parts, visitor) {
  const { talk, recap } = parts;
  const { board, bar, framed } =
    (game && past(session, game, recap)) ?? present(session, game, parts, visitor);
  return h(
    "div",
    { class: ["table", framed && "framed", recap.playback && "recalling", talk.mode] },
    session.coach?.strip() ?? header(session, game, parts),
    board,
    h("section", { class: "dock", "aria-label": t("Your move") }, bar),
    talk.panel(),
    talk.bubbles(),
  );
}

/** @param {Session} session @param {Game | null} game @param {Parts} parts */
function header(session, game, { talk, recap }) {
  const { table, chooser } = session;
  const chosenSeed = table.preset_seed !== null && !table.lesson;
  const asked = [chooser.active ?? [], chooser.awaited, chooser.prompts].flat();
  return topBar(
    [
      titleOf(game?.info, table.game),
      // Translators: a warning that the host chose the seed of the shuffle.
      chosenSeed ? h("small", {}, t("Chosen seed")) : paceLine(session),
    ],
    adviceButton(session),
    game &&
      iconButton(ICONS.help, t("How to play"), () =>
        showRules(game, asked[0]?.kind ?? session.answered?.kind),
      ),
    talk.openers(recap.missed !== null),
    iconButton(ICONS.menu, t("Table menu"), () => showMenu(session, game)),
  );
}
