/** Where a learner can go from a lesson. @import { Game } from "../core/game.js" */

import { button, dialog, link } from "../core/controls.js";
import { h } from "../core/dom.js";
import { showRules } from "../core/game.js";
import { languagePicker } from "../core/language.js";
import { t } from "../core/words.js";
import { friendsTable } from "./friends.js";

/** @param {string} title @param {Game} game @param {string | null} present
 * @param {() => Promise<unknown>} playOn */
export function showWaysOn(title, game, present, playOn) {
  const { id, lessons } = game.info;
  const friends = friendsTable();
  const lesson = (/** @type {string[]} */ [name, called]) =>
    link(
      name === present ? t("Start the lesson again") : called,
      `/learn/${id}/${name}${location.search}`,
    );
  dialog(title, (close) =>
    h(
      "div",
      { class: "stack own-sheet" },
      friends && link(t("Back to your friends' table"), `/t/${friends}`, { class: "primary" }),
      button(t("Play on against easy bots"), () => playOn().then(close), {
        class: !friends && "primary",
      }),
      h(
        "small",
        {},
        t("At the table, the question mark opens the rules, and the bulb gives advice."),
      ),
      Object.entries(lessons).map(lesson),
      button(t("Read the rules"), () => showRules(game)),
      !friends && link(t("Go to the lobby"), "/"),
      languagePicker(),
    ),
  );
}
