/** `/rules/{game}`. */

import { Refusal } from "../core/api.js";
import { button, link } from "../core/controls.js";
import { h, mount } from "../core/dom.js";
import { loadGame } from "../core/game.js";
import { languagePicker } from "../core/language.js";
import { cover, topBar } from "../core/site.js";
import { t, tc } from "../core/words.js";
import { Book, loadRules } from "./book.js";

/** @param {string} id */
export async function open(id) {
  const rules = await loadRules(id);
  const game = await loadGame({ game: id, pack: { id, name: "", house: true } }, rules.cards);
  if (!game) throw new Refusal("not_found", t("This server has no such game."));
  const book = new Book(game, rules);
  const lesson = (/** @type {string[]} */ [name, title], /** @type {number} */ place) =>
    link(title, `/learn/${id}/${name}`, { class: !place && "primary" });
  addEventListener("beforeprint", () => book.openEveryCard());
  mount(() => [
    topBar(t("{game}: the rules", { game: game.info.title })),
    h(
      "main",
      { class: "rules-page" },
      cover(game.info),
      h(
        "div",
        { class: "row" },
        Object.entries(game.info.lessons).map(lesson),
        button(tc("button", "Print"), () => {
          book.openEveryCard();
          setTimeout(print);
        }),
        languagePicker(),
      ),
      book.draw(),
    ),
  ]);
  if (location.hash) book.turnTo(location.hash.slice(1));
}
