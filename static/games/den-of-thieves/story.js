/**
 * The shared story: the game's sentences and draws, with the players' narration between them.
 * @import { Chat, GameEvent } from "../../core/types.js"
 * @import { Session } from "../../table/session.js"
 * @import { Scene } from "./types.js"
 */

import { confirmFirst, form, iconButton } from "../../core/controls.js";
import { h, redraw } from "../../core/dom.js";
import { ICONS, icon } from "../../core/icons.js";
import { pip } from "./cards.js";
import { QUILL } from "./icons.js";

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

/** @param {GameEvent} event */
export const isWovenIn = (event) => Boolean(event.story) || WOVEN_IN.has(event.kind);

/** @param {Scene} scene */
export function story(scene) {
  const { session, seat } = scene;
  return h(
    "section",
    { key: "story", class: "story" },
    scene.feed("The story", {
      events: { keep: isWovenIn, draw: (event) => passage(scene, event) },
      chat: { keep: (said) => said.channel === "story", draw: (said) => narration(scene, said) },
    }),
    session?.table.status === "playing" &&
      seat !== null &&
      composer(
        session,
        scene.remember("narration", () => ({ text: "" })),
      ),
  );
}

/** @param {Scene} scene @param {GameEvent} event */
function passage(scene, event) {
  if (event.kind === "round") return h("h2", {}, scene.tell(event));
  /** @type {string[]} */
  const cards = event.cards ?? [];
  return h(
    "p",
    { class: [event.story ? `told-${event.kind}` : "aside", event.moment && "moment"] },
    scene.tell(event),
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
      () => session?.strike(said),
    );
  return h(
    "div",
    { class: ["narration", `seat-${said.from}`] },
    h("p", {}, h("bdi", {}, said.text), " ", h("bdi", { class: "name" }, said.name)),
    session && seat !== null && iconButton(ICONS.close, "Strike this passage", strike),
  );
}

/** @param {Session} session @param {{ text: string }} unsent */
function composer(session, unsent) {
  const send = () => {
    const { text } = unsent;
    if (!text.trim()) return;
    session.say({ text, channel: "story" }, () => {
      unsent.text ||= text;
    });
    unsent.text = "";
  };
  const oninput = (/** @type {any} */ { target }) => {
    unsent.text = target.value;
    redraw();
  };
  return form(
    send,
    { class: "narrating" },
    h("input", {
      "aria-label": "Narration",
      placeholder: "Tell it aloud, or write it here",
      maxlength: 1000,
      autocomplete: "off",
      dir: "auto",
      value: unsent.text,
      oninput,
    }),
    h("button", { class: "button round", "aria-label": "Add to the story" }, icon(QUILL)),
  );
}
