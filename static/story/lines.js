/**
 * A line of the story, which a tap brings out the tools for: edit, draw again and strike.
 * @import { Child, VNode } from "../core/dom.js"
 * @import { Desk } from "./desk.js"
 *
 * @typedef {object} Mendable
 * @property {string} id
 * @property {string} [own] The text of a passage that is the player's to edit.
 * @property {() => unknown} [drawAgain]
 */

import { button, confirmFirst, form } from "../core/controls.js";
import { h, redraw } from "../core/dom.js";
import { t, tc } from "../core/words.js";
import { excess, growingText, KEEP_FOCUS } from "./box.js";

/** @param {string} text @param {string} author @param {number | null} [seat] */
export const passage = (text, author, seat = null) =>
  h(
    "p",
    { class: ["passage", seat !== null && `seat-${seat}`] },
    h("bdi", {}, text),
    " ",
    h("bdi", { class: "author", translate: "no" }, author),
  );

/** @param {Desk} desk @param {Mendable} line @param {Child} words @returns {VNode} */
export function mendable(desk, line, words) {
  const editing = line.own !== undefined && desk.edit?.id === line.id;
  const picked = !editing && desk.picked === line.id;
  const onclick = (/** @type {any} */ { target }) => {
    if (target.closest("button, a, form") || getSelection()?.toString()) return;
    desk.picked = picked ? null : line.id;
    redraw();
  };
  return h(
    "div",
    { key: line.id, class: ["story-line", picked && "picked"], "data-mend": line.id, onclick },
    editing ? editor(desk) : words,
    picked && tools(desk, line),
  );
}

/** @type {WeakSet<Element>} */
const arrived = new WeakSet();

/** Brings what has just opened into sight, with the focus on its first control.
 * @param {HTMLElement} element */
function arrive(element) {
  if (arrived.has(element)) return;
  arrived.add(element);
  queueMicrotask(() => {
    /** @type {any} */ (element.querySelector("textarea, button")).focus({ preventScroll: true });
    requestAnimationFrame(() => element.scrollIntoView({ block: "nearest" }));
  });
}

/** The control that has the focus is about to go. */
const focusOnTheStory = () =>
  /** @type {HTMLElement | null} */ (document.activeElement?.closest(".mendable"))?.focus({
    preventScroll: true,
  });

/** @param {Desk} desk @param {Mendable} line */
function tools(desk, { id, own, drawAgain }) {
  const begin = () => {
    desk.edit = { id, text: own ?? "" };
    desk.picked = null;
  };
  const edit = async () => {
    if (desk.edit && document.querySelector(".story-editor")) await desk.save();
    begin();
  };
  const strike = () => {
    focusOnTheStory();
    confirmFirst(
      t("Strike this line"),
      [
        t(
          "It goes from the story for everybody, for good. Who struck it is neither shown nor kept.",
        ),
        " ",
        drawAgain && t("The game plays on as if it stood. For another in its place, draw again."),
      ],
      () => desk.strike(id),
      t("Strike this line?"),
    );
  };
  const again = () => {
    focusOnTheStory();
    drawAgain?.();
    return desk.strike(id); // Or the log would keep it.
  };
  return h(
    "div",
    { class: "story-tools", role: "group", "aria-label": t("Mend this line"), after: arrive },
    own !== undefined && button(t("Edit"), edit),
    // Translators: have the game pick another line at random in this one's place.
    drawAgain && button(tc("story", "Draw again"), again),
    // Translators: a verb: cross a line out of the story.
    button(tc("story", "Strike"), strike, { class: "danger" }),
  );
}

/** @param {Desk} desk */
function editor(desk) {
  const { id = "", text = "" } = desk.edit ?? {};
  const set = (/** @type {string} */ text) => {
    desk.edit = { id, text };
  };
  const save = () => desk.save().then(focusOnTheStory);
  const cancel = () => {
    focusOnTheStory();
    desk.edit = null;
  };
  return form(
    save,
    { class: "story-editor", after: arrive },
    growingText(text, set, { "aria-label": t("Your passage") }),
    excess(text),
    h(
      "div",
      { class: "story-tools" },
      button(t("Cancel"), cancel, KEEP_FOCUS),
      h("button", { class: "button primary", ...KEEP_FOCUS }, t("Save")),
    ),
  );
}

/** What lets a keyboard reach the lines within an element, without a tab stop at each.
 * @param {Desk} desk */
export const mendingKeys = (desk) => ({
  tabindex: 0,
  "aria-description": t(
    "To edit or strike a line, tap it, or press Enter and choose it with the up and down arrows.",
  ),
  onkeydown(/** @type {any} */ event) {
    const { key, target, currentTarget: story } = event;
    const ids = [...story.querySelectorAll("[data-mend]")].map((line) => line.dataset.mend);
    const at = ids.indexOf(desk.picked);
    const step = { ArrowUp: -1, ArrowDown: 1 }[/** @type {string} */ (key)];
    if (target.closest("form")) return;
    if (key === "Enter" && target === story) desk.picked = ids.at(-1);
    else if (step && at >= 0) desk.picked = ids[at + step] ?? desk.picked;
    else if (key === "Escape" && at >= 0) {
      focusOnTheStory();
      desk.picked = null;
    } else return;
    event.preventDefault();
    redraw();
  },
});
