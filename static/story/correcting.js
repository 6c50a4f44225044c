/** Correcting words that a player typed into a move. @import { Scene } from "../core/scene.js" */

import { button, dialog, field, form, submitButton } from "../core/controls.js";
import { h } from "../core/dom.js";
import { valueAt } from "../core/reading.js";
import { thisTab, UNSENT } from "../core/storage.js";
import { t } from "../core/words.js";

/** A button for this seat's `correctable` texts under a path of the public view, if it has any.
 * @param {Scene} scene @param {string} path */
export function correctButton(scene, path, title = t("Correct name or looks")) {
  /** @type {{ key: string, seat: number, label: string, min: number, max: number }[]} */
  const all = scene.public.correctable ?? [];
  const mine = all.filter(({ key, seat }) => seat === scene.seat && key.startsWith(`${path}/`));
  const { session } = scene;
  if (!session || !mine.length) return null;
  const kept = `${UNSENT}${session.id}:${path}`;
  /** @returns {Record<string, string>} */
  const texts = () => ({
    ...Object.fromEntries(mine.map(({ key }) => [key, valueAt(scene.current.public, key)])),
    ...thisTab.get(kept, {}),
  });
  const input = (/** @type {(typeof mine)[number]} */ { key, label, min, max }) => {
    const oninput = (/** @type {any} */ { target }) =>
      thisTab.set(kept, { ...texts(), [key]: target.value });
    const terms = { required: min > 0, maxlength: max, autocomplete: "off", dir: "auto" };
    return field(label, h("input", { ...terms, value: texts()[key], oninput }));
  };
  const sheet = (/** @type {() => void} */ close) => {
    const save = async () => {
      await session.request("PUT", "/corrections", { texts: texts() });
      thisTab.set(kept, null);
      close();
    };
    return form(
      save,
      { class: "stack" },
      mine.map(input),
      h("small", {}, t("It changes all through the story, in what has been told too.")),
      submitButton(t("Save")),
    );
  };
  return button(title, () => dialog(title, sheet), { class: "quiet" });
}
