/**
 * The shared story: the game's sentences and draws, with the players' narration between them.
 * @import { Chat, GameEvent } from "../../core/types.js"
 * @import { Session } from "../../table/session.js"
 * @import { Scene } from "./types.js"
 */

import { confirmFirst, form, iconButton } from "../../core/controls.js";
import { h, redraw } from "../../core/dom.js";
import { feed } from "../../core/feed.js";
import { ICONS, icon } from "../../core/icons.js";
import { pip } from "./cards.js";
import { QUILL } from "./icons.js";

const MOST_PASSAGES = 150;
const WOVEN_IN = new Set([
  "round",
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
  "brought",
]);

let unsent = "";

/** @param {GameEvent} event */
export const isWovenIn = (event) => Boolean(event.story) || WOVEN_IN.has(event.kind);

/** @param {Scene} scene */
export function story(scene) {
  const told = scene.log.flatMap((event, index) =>
    isWovenIn(event) ? { seq: event.seq ?? 0, draw: () => passage(scene, event, index) } : [],
  );
  const narrated = scene.chat.flatMap((said) =>
    said.channel === "story" ? { seq: said.seq ?? 0, draw: () => narration(scene, said) } : [],
  );
  const woven = [...told, ...narrated].sort((a, b) => a.seq - b.seq).slice(-MOST_PASSAGES);
  const { session, seat } = scene;
  return h(
    "section",
    { key: "story", class: "story" },
    feed(
      "The story",
      h(
        "div",
        {},
        woven.map((one) => one.draw()),
      ),
    ),
    session?.table.status === "playing" && seat !== null && composer(session),
  );
}

/** @param {Scene} scene @param {GameEvent} event @param {number} index */
function passage(scene, event, index) {
  if (event.kind === "round") return h("h2", { key: index }, scene.say(event.text));
  /** @type {string[]} */
  const cards = event.cards ?? [];
  return h(
    "p",
    { key: index, class: [event.story ? `told-${event.kind}` : "aside", event.moment && "moment"] },
    scene.say(event.text),
    cards.length > 0 && [
      " ",
      h(
        "span",
        { class: "pips" },
        cards.map((code) => pip(scene, code)),
      ),
    ],
  );
}

/** @param {Scene} scene @param {Chat} said */
function narration({ session, seat }, said) {
  const strike = () =>
    confirmFirst(
      "Strike this passage",
      "It goes from the story for everybody. Who struck it is neither shown nor kept.",
      () => session?.request("DELETE", `/story/${said.id}`),
    );
  return h(
    "div",
    { key: said.id, class: ["narration", `seat-${said.from}`] },
    h("p", {}, h("bdi", {}, said.text), " ", h("bdi", { class: "name" }, said.name)),
    session && seat !== null && iconButton(ICONS.close, "Strike this passage", strike),
  );
}

/** @param {Session} session */
function composer(session) {
  const send = () => {
    const text = unsent;
    if (!text.trim()) return;
    session.say({ text, channel: "story" }, () => {
      unsent ||= text;
    });
    unsent = "";
  };
  const oninput = (/** @type {any} */ { target }) => {
    unsent = target.value;
    redraw();
  };
  return form(
    send,
    { class: "composer" },
    h("input", {
      "aria-label": "Narration",
      placeholder: "Tell it aloud, or write it here",
      maxlength: 1000,
      autocomplete: "off",
      dir: "auto",
      value: unsent,
      oninput,
    }),
    h("button", { class: "button round", "aria-label": "Add to the story" }, icon(QUILL)),
  );
}
