/**
 * The box that a player writes the story in.
 * @import { Child, Props } from "../core/dom.js"
 * @import { Scene } from "../core/scene.js"
 * @import { Prompt } from "../core/types.js"
 * @import { Desk } from "./desk.js"
 */

import { form, iconButton, toggle } from "../core/controls.js";
import { h, redraw } from "../core/dom.js";
import { ICONS, icon } from "../core/icons.js";
import { t, tn } from "../core/words.js";
import { excessOf } from "./desk.js";
import { askToStop, HAND } from "./stop.js";

/** A phone's Enter key has no Shift, so there it starts a new line. */
const HAS_KEYBOARD = matchMedia("(hover: hover)");

/** Safari gives a button no focus, so the page would be laid out anew under the finger. */
export const KEEP_FOCUS = { onmousedown: (/** @type {Event} */ event) => event.preventDefault() };

/**
 * @param {Scene} scene
 * @param {{ invitation?: string, closes?: boolean, answers?: Prompt }} [options] `closes` is for a
 *   seat that may write the closing line, once the story is over. Sending `answers` that prompt too.
 */
export function storyBox(scene, { invitation, closes = false, answers } = {}) {
  const { session, seat } = scene;
  if (!session || seat === null) return null;
  const { status, stop, seats } = session.table;
  const over = status !== "playing";
  const usual = invitation ?? (over ? t("Add an epilogue") : t("Say it, or write it here"));
  const send = answers && (() => session.desk.draft.text.trim() && session.answer(answers));
  const stopping = () => askToStop(session);
  return composer(
    session.desk,
    {
      invitation: seats[seat].muted ? t("The host has muted you") : usual,
      closes: closes && over,
      send,
    },
    // Translators: a safety tool: ask the table to stop telling of something.
    !over && iconButton(HAND, t("Drop a subject"), stopping, { disabled: Boolean(stop) }),
  );
}

/** @param {Desk} desk @param {{ invitation: string, closes: boolean, send?: () => unknown }} options
 * @param {Child} [tool] */
export function composer(desk, { invitation, closes, send = () => desk.send() }, tool) {
  const { text, closing = false } = desk.draft;
  const change = (/** @type {object} */ part) => {
    desk.draft = { ...desk.draft, ...part };
  };
  return form(
    send,
    { key: "composer", class: ["story-composer", text && "unsent"] },
    tool,
    growingText(text, (text) => change({ text }), {
      "aria-label": t("Narration"),
      placeholder: closing ? t("Write the closing line") : invitation,
    }),
    h(
      "button",
      { class: "button round send", "aria-label": t("Add to the story"), ...KEEP_FOCUS },
      icon(ICONS.send),
    ),
    excess(text),
    closes && toggle(t("Make it the closing line"), closing, (closing) => change({ closing })),
  );
}

/** It has no `maxlength`, which would cut a pasted text short in silence.
 * @param {string} text @param {(text: string) => void} set @param {Props} props */
export function growingText(text, set, props) {
  const oninput = (/** @type {any} */ { target }) => {
    set(target.value);
    redraw();
  };
  const onkeydown = (/** @type {any} */ event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    if (!HAS_KEYBOARD.matches) return;
    event.preventDefault();
    event.target.form.requestSubmit();
  };
  return h(
    "div",
    { class: "growing", "data-text": text },
    h("textarea", { rows: 1, dir: "auto", value: text, oninput, onkeydown, ...props }),
  );
}

/** @param {string} text */
export function excess(text) {
  const count = excessOf(text);
  const warning = tn("{count} character too long.", "{count} characters too long.", { count });
  return count > 0 && h("p", { class: "excess", role: "status" }, warning);
}
