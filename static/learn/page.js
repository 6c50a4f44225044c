/** `/learn/{game}`: deals a lesson, and becomes its table. */

import { showAddress } from "../core/address.js";
import { dealAlone } from "../core/api.js";
import { mount } from "../core/dom.js";
import { notice } from "../core/site.js";
import { t } from "../core/words.js";

/** @param {string} game @param {string} [lesson] */
export async function open(game, lesson) {
  mount(() => notice(t("Dealing your lesson…")));
  const [table, page] = await Promise.all([
    dealAlone(`/games/${game}/lessons/${lesson || "first-game"}`),
    import("../table/page.js"),
  ]);
  showAddress(`/t/${table.id}${location.search}`);
  await page.open(table.id);
}
