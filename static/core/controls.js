/** Buttons, fields and messages that every page uses. @import { Child, Props } from "./dom.js" */

import { address } from "./address.js";
import { Refusal } from "./api.js";
import { h, mount, redraw, unmount } from "./dom.js";
import { ICONS, icon } from "./icons.js";
import { t, tc } from "./words.js";

/** Run what a tap asks for, and say why if it is refused. @param {() => unknown} action */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message, "trouble");
  } finally {
    redraw();
  }
}

/** A listener that ignores a second tap while the first is under way.
 * @param {(element: any) => unknown} action @returns {(event: Event) => Promise<void>} */
const once = (action) => async (event) => {
  event.preventDefault();
  const element = /** @type {HTMLElement} */ (event.currentTarget);
  if (element.ariaBusy) return;
  element.ariaBusy = "true";
  await attempt(() => action(element)).finally(() => element.removeAttribute("aria-busy"));
};

/** @param {Child} label @param {() => unknown} action @param {Props} [props] */
export const button = (label, action, props = {}) =>
  h(
    "button",
    { type: "button", ...props, class: ["button", props.class], onclick: once(action) },
    label,
  );

/** @param {string} path @param {string} label @param {() => unknown} action @param {Props} [props] */
export const iconButton = (path, label, action, props = {}) =>
  button(icon(path), action, {
    ...props,
    class: ["round", props.class],
    "aria-label": label,
    title: label,
  });

/** @param {Child} label @param {string} to One of the server's paths, or a whole address.
 * @param {Props} [props] */
export function link(label, to, props = {}) {
  const href = to.startsWith("/") ? address(to) : to;
  return h("a", { ...props, href, class: ["button", props.class] }, label);
}

/** @param {(values: any) => unknown} submit @param {Props} props @param {...Child} children */
export const form = (submit, props, ...children) =>
  h(
    "form",
    { ...props, onsubmit: once((node) => submit(Object.fromEntries(new FormData(node)))) },
    children,
  );

/** @param {string} label */
export const submitButton = (label, extra = "primary") =>
  h("button", { class: ["button", extra] }, label);

/** @param {string} label @param {Child} control @param {Child} [help] */
export const field = (label, control, help) =>
  h("label", { class: "field" }, h("span", {}, label), control, help && h("small", {}, help));

/** @param {string} label @param {boolean} on @param {(on: boolean) => unknown} set @param {Child} [help] */
export function toggle(label, on, set, help, disabled = false) {
  const onchange = () => attempt(() => set(!on));
  const box = h("input", { type: "checkbox", role: "switch", checked: on, disabled, onchange });
  return h("label", { class: "toggle" }, h("span", {}, label, help && h("small", {}, help)), box);
}

/** @template T @param {[T, string][]} choices @param {T} value @param {(value: T) => unknown} set @param {Props} [props] */
export const select = (choices, value, set, props = {}) =>
  h(
    "select",
    {
      ...props,
      onchange: (/** @type {any} */ event) =>
        attempt(() => set(choices[event.target.selectedIndex][0])),
    },
    choices.map(([choice, label]) => h("option", { selected: choice === value }, label)),
  );

/** A modal sheet that stays current while it is open.
 * @param {string} title @param {(close: () => void) => Child} draw */
export function dialog(title, draw) {
  const sheet = document.body.appendChild(document.createElement("dialog"));
  const close = () => sheet.close();
  sheet.ariaLabel = title;
  sheet.onclose = () => unmount(sheet);
  sheet.addEventListener("click", (event) => event.target === sheet && close());
  const heading = h(
    "header",
    {},
    h("h2", {}, title),
    iconButton(ICONS.close, tc("button", "Close"), close),
  );
  mount(() => [heading, h("div", { class: "sheet stack", tabindex: 0 }, draw(close))], sheet);
  queueMicrotask(() => sheet.showModal());
}

/** @param {string} deed @param {Child} warning @param {() => unknown} action @param {string} title */
export function confirmFirst(deed, warning, action, title) {
  dialog(title, (close) => {
    const goAhead = async () => {
      await action();
      close();
    };
    const choices = [button(t("Cancel"), close), button(deed, goAhead, { class: "danger" })];
    return [h("p", {}, warning), h("div", { class: "row end" }, choices)];
  });
}

/** @param {string} text @param {"news" | "trouble"} [kind] */
export function toast(text, kind = "news") {
  document.querySelector(".toast")?.remove();
  const note = Object.assign(document.createElement("div"), { className: `toast ${kind}` });
  note.role = "alert";
  note.popover = "manual";
  (document.querySelector("dialog[open]") ?? document.body).append(note);
  note.showPopover?.();
  note.textContent = text;
  setTimeout(() => note.remove(), 4000 + 30 * text.length);
}

/** Plain HTTP has no `navigator.clipboard`, so fall back on the old way. @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const box = Object.assign(document.createElement("textarea"), { value: text });
    (document.querySelector("dialog[open]") ?? document.body).append(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    if (!copied)
      return toast(t("Copying is blocked here. Select the text and copy it."), "trouble");
  }
  toast(t("Copied."));
}
