/**
 * The Den of Thieves table. Its stage is the story, with the present step round it.
 * @import { Scene, Step } from "./types.js"
 */

import { h, redraw } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { withTerms } from "../../core/terms.js";
import { t } from "../../core/words.js";
import { frame } from "../../kit/frame.js";
import { snug } from "../../kit/snug.js";
import { advice, SELF_EXPLAINING, takeOver } from "./choices.js";
import { cityChip, whenItOpens } from "./city/score.js";
import { travelling } from "./city/travel.js";
import { ending } from "./ending.js";
import { approachesOf, isOnTiles } from "./scenes/approaches.js";
import { moreChips } from "./scenes/more.js";
import { playing, question } from "./scenes/scene.js";
import { show } from "./shows/pictures.js";
import { isInTheStory, isUntold, storyPage, writing } from "./story.js";
import { PATHS } from "./symbols.js";
import { gathering, making } from "./thieves/making.js";
import { plate } from "./thieves/plates.js";
import { thiefChip } from "./thieves/sheets.js";
import { trusting } from "./thieves/trust.js";

/** With more seats than this, a phone has no room for the thieves' names on the plates. */
const MOST_WITH_NAMES = 3;

/** @param {Scene} scene */
export function board(scene) {
  const players = scene.seats.map((_, seat) => plate(scene, seat));
  const { head, foot, room } = step(scene);
  const reader = readerOf(scene);
  const stage = h(
    "div",
    {
      class: [
        "telling",
        room && `needs-${room}`,
        reader.reading && "reading",
        !head && !foot && "bare",
      ],
    },
    h("div", { class: "page" }, storyPage(scene), writing(scene)),
    h(
      "div",
      { class: "baize" },
      h("div", { class: "head" }, head),
      h("div", { class: "foot", tabindex: 0 }, foot),
    ),
  );
  const mine = [moreChips(scene), thiefChip(scene), cityChip(scene), storyChip(reader)];
  // The story has these beside their lines.
  for (const prompt of scene.prompts("redraw")) takeOver(scene, prompt);
  const name = players.length > MOST_WITH_NAMES ? "den" : "den few";
  return frame(scene, { name, players, stage, mine, note: note(scene) });
}

/** The line under the stage repeats nothing that the story has just told. @param {Scene} scene */
function note(scene) {
  const { hint, latest, view } = scene;
  const words = advice(scene);
  if (words) return h("p", { key: words, class: "hint" }, withTerms(scene.say(words)));
  if (scene.tip) return null;
  if (scene.session?.coach) return h("p", {});
  const { round, ending: end, scene: staged } = scene.public;
  if (staged?.obstacle && scene.prompts("deed").length) {
    if (approachesOf(scene, scene.seat).some(({ odds, best }) => Number(best) > odds))
      // Translators: explains odds such as "40–75%".
      return h("p", {}, t("Odds: alone, and with help."));
    // Translators: "Story" is a button.
    if (!staged.beats)
      return h("p", { class: "opening-hint" }, t("Tap Story for the whole scene."));
  }
  const needed = hint && !SELF_EXPLAINING.includes(scene.chooser?.active?.kind ?? "");
  const news = typeof latest === "object" && !isInTheStory(latest) && !isUntold(latest);
  if (needed || (!hint && news)) return null;
  return h("p", {}, round > 0 && !end && !view.result && !staged?.heist && whenItOpens(scene));
}

/** @param {Scene} scene @returns {Step} */
function step(scene) {
  const { targets, scene: staged, turn } = scene.public;
  // While the table mends the story, nothing else is on show.
  if (scene.session?.table.stop) return {};
  if (scene.beat?.picture) return show(scene, scene.beat.picture);
  const active = scene.chooser?.active;
  if (active?.fields.length && !active.awaited && !isOnTiles(active))
    return question(scene, active);
  const own = making(scene) ?? trusting(scene);
  if (own) return own;
  if (!targets.length) return gathering(scene);
  if (staged && !isAskedForASpace(scene)) return playing(scene, staged);
  if (staged || turn !== null) return travelling(scene);
  return scene.public.round ? ending(scene) : gathering(scene);
}

/** @param {Scene} scene */
const isAskedForASpace = ({ view }) =>
  view.prompts.some(({ fields: [first] }) => {
    return first?.type === "pick" && first.options[0]?.ref?.startsWith("space:");
  });

/** On a phone the story can have the whole stage, until its reader is next asked something.
 * @param {Scene} scene */
function readerOf(scene) {
  const reader = scene.remember("reader", () => ({ reading: false, asked: "" }));
  const { awaited = [], active } = scene.session?.chooser ?? {};
  const asked = [...awaited, active].map((prompt) => prompt?.kind).join("");
  if (asked && asked !== reader.asked) reader.reading = false;
  reader.asked = asked;
  return reader;
}

/** @param {{ reading: boolean }} reader */
function storyChip(reader) {
  const onclick = () => {
    reader.reading = !reader.reading;
    redraw();
  };
  const props = { type: "button", class: "chip to-story", "aria-pressed": reader.reading, onclick };
  // Translators: a small button, 8 letters.
  return h("button", props, icon(PATHS.book), snug(t("Story")));
}
