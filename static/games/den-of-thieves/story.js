/**
 * The page of the story: the house's sentences and draws, with the players' passages between them.
 * @import { GameEvent } from "../../core/types.js"
 * @import { Scene } from "./types.js"
 */

import { h } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { storyBox, storyFeed } from "../../story/index.js";
import { artOf, cardIn, pip } from "./cards.js";

/** Bookkeeping that the book leaves out, but that a reader needs in order to follow the play. */
const ASIDES = new Set([
  "draw",
  "ace",
  "token",
  "power",
  "nothing_found",
  "objection",
  "refused",
  "meddled",
  "stirs",
  "hunt",
  "drawn",
  "culled",
  "brought",
  "opposed",
  "amended",
  "queried",
  "rewound",
]);
const PROSE = new Set(["brief", "consequence"]);
const WITH_A_PORTRAIT = new Set(["thief", "outcome", "epilogue"]);

/** @param {GameEvent} event */
export const isInTheStory = ({ story, aside, kind }) =>
  Boolean(story || aside) || kind === "round" || ASIDES.has(kind);

/** Prose that the story has left out, because it would repeat it or not fit. @param {GameEvent} event */
export const isUntold = (event) => PROSE.has(event.kind) && !isInTheStory(event);

/** @param {Scene} scene */
export const storyPage = (scene) =>
  h(
    "section",
    { key: "story", class: "story" },
    storyFeed(scene, {
      keep: isInTheStory,
      draw: (event) => line(scene, event),
    }),
  );

/** @param {Scene} scene */
export function writing(scene) {
  const { dealing, scene: staged } = scene.public;
  const closes = dealing !== "first seat" || scene.seat === 0;
  const deals = staged && staged.dealer === scene.seat;
  const [answers] = scene.prompts("told");
  const invitation = answers
    ? t("Or write your own ending")
    : deals
      ? t("Tell them what they see")
      : undefined;
  const box = storyBox(scene, { invitation, closes, answers });
  return h("div", { key: "writing", class: "writing" }, box);
}

/** @param {Scene} scene @param {GameEvent} event */
function line(scene, event) {
  if (event.kind === "round") return h("h2", {}, scene.tell(event));
  /** @type {string[]} */
  const cards = event.cards ?? [];
  const about = event.story && ["brief", "gained"].includes(event.kind) ? event.card : undefined;
  const pictured = about && cardIn(scene, about);
  const shown = cards.filter((code) => code !== pictured);
  return h(
    "p",
    { class: [event.story ? `told-${event.kind}` : "aside", event.moment && "moment"] },
    pictured && artOf(scene, pictured),
    WITH_A_PORTRAIT.has(event.kind) && event.actor && scene.token(event.actor.seat),
    scene.tell(event),
    shown.map((code) => [" ", pip(scene, code)]),
  );
}
