/**
 * A game's board, or a plain message in its place. Whatever a board does, the page round it works.
 * @import { Child, Props } from "./dom.js"
 * @import { Game } from "./game.js"
 * @import { Scene } from "./scene.js"
 */

import { finale } from "../kit/finale.js";
import { button, link } from "./controls.js";
import { h, redraw } from "./dom.js";
import { t } from "./words.js";

/** @param {Game} game @param {Scene} scene @param {Props} props
 * @param {Child} [afterword] What stands under the final scores. */
export function boardArea(game, scene, props, afterword) {
  // A board that has failed on one view gets another try at the next.
  const failure = scene.remember("board's failure", () => ({ view: {} }));
  const fail = (/** @type {unknown} */ error) => {
    failure.view = scene.view;
    console.error(error);
    scene.drawn.clear();
    return broken(scene);
  };
  const draw = () => {
    if (!game.board) game.loadAgain(scene.view);
    if (!game.board || failure.view === scene.view) return broken(scene);
    try {
      return game.board(scene);
    } catch (error) {
      return fail(error);
    }
  };
  const rescue = (/** @type {unknown} */ error) => {
    // The dock left out the choices that were on this board, so it must be drawn again.
    if (failure.view !== scene.view) redraw();
    return fail(error);
  };
  return h("main", { ...props, class: "board", rescue }, finale(scene, afterword), draw());
}

/** @param {string} title @param {string} text @param {...Child} actions */
const message = (title, text, ...actions) =>
  h(
    "section",
    { key: "no board", class: "panel stack no-board" },
    h("div", { role: "alert" }, h("h2", {}, title)),
    h("p", {}, text),
    h("div", { class: "row" }, actions),
  );

/** @param {Scene} scene */
const broken = ({ session, seat }) =>
  message(
    t("The board could not be drawn"),
    session?.table.status === "playing" && seat !== null
      ? t("The game goes on: your choices are shown as buttons, and the log says what happens.")
      : t("The log still says what happens."),
    button(t("Reload the page"), () => location.reload()),
  );

/** What stands for the board of a game that the server no longer has.
 * @param {{ id: string, status: string }} table @param {Scene | null} scene @param {Props} props */
export function removedArea({ id, status }, scene, props) {
  const advice = {
    open: t("This table cannot start unless the game is installed again."),
    playing: t(
      "Play goes on if it is installed again. The log is still here, and if the table votes to abandon the game, it can be exported.",
    ),
  }[status];
  return h(
    "main",
    { ...props, class: "board" },
    message(
      t("This game is no longer on this server"),
      advice ?? t("Its board cannot be drawn, but the log and the export are still here."),
      !advice && link(t("Download the export (JSON)"), `/api/v1/replays/${id}/export`),
    ),
    scene && finale(scene),
  );
}
