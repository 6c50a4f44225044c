/** Which part of the table is on show. It follows play, until its reader picks another. @import { Scene } from "./types.js" */

import { h, redraw } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { MASK, QUILL } from "./icons.js";
import { miniature } from "./map.js";

/** @typedef {"story" | "map" | "thieves" | "travel"} Pane The last is the map with a little of the story. */

/** @param {Scene} scene */
const panesOf = (scene) =>
  scene.remember("panes", () => ({ picked: /** @type {Pane | null} */ (null), lastAsked: "" }));

/** @param {Scene} scene @returns {Pane} */
export function paneOnShow(scene) {
  const awaited = scene.view.prompts.filter((prompt) => prompt.awaited);
  const asked = awaited.map((prompt) => prompt.id).join();
  // A new question brings back whatever it is answered on.
  const panes = panesOf(scene);
  if (scene.session && asked && asked !== panes.lastAsked)
    Object.assign(panes, { picked: null, lastAsked: asked });
  const travelling = awaited.some((prompt) =>
    prompt.fields.some(
      (field) => field.type === "pick" && field.options[0]?.ref?.startsWith("space:"),
    ),
  );
  return panes.picked ?? (travelling ? "travel" : "story");
}

/** @param {Scene} scene @param {Pane} shown */
export function tabs(scene, shown) {
  /** @param {Pane} pane @param {string} label @param {import("../../core/dom.js").Child} art */
  const tab = (pane, label, art) => {
    const onclick = () => {
      panesOf(scene).picked = pane;
      redraw();
    };
    const pressed = pane === (shown === "travel" ? "map" : shown);
    const props = { type: "button", class: ["tool", `to-${pane}`], "aria-pressed": pressed };
    return h("button", { ...props, onclick }, art, label);
  };
  return h(
    "div",
    { class: "panes", role: "group", "aria-label": "Show" },
    tab("story", "Story", icon(QUILL)),
    scene.public.targets.length > 0 && tab("map", "Map", miniature(scene)),
    tab("thieves", "Thieves", icon(MASK)),
  );
}
