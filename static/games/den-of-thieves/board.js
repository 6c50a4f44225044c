/** The Den of Thieves table. @import { Scene } from "./types.js" @import { Pane } from "./panes.js" */

import { link } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { ICONS, icon } from "../../core/icons.js";
import { QUILL } from "./icons.js";
import { map } from "./map.js";
import { paneOnShow, tabs } from "./panes.js";
import { readyMade, sheets } from "./sheets.js";
import { freeActions, stage } from "./stage.js";
import { isWovenIn, story } from "./story.js";

/** @param {Scene} scene */
export function board(scene) {
  const { scene: staged, targets } = scene.public;
  const pane = paneOnShow(scene);
  const casting = pane === "story" && readyMade(scene);
  const latest = scene.log.at(-1);
  const echoed = !casting && (pane === "story" || pane === "travel") && latest && isWovenIn(latest);
  const over = scene.view.result || scene.session?.table.status === "abandoned";
  const laid = targets.length > 0;
  return h(
    "div",
    { class: ["den", `showing-${pane}`, casting && "being-cast", echoed && "echoed"] },
    heading(scene, pane),
    casting,
    laid && pane !== "thieves" ? map(scene) : sheets(scene),
    h(
      "div",
      { key: "telling", class: "telling" },
      story(scene),
      staged ? stage(scene, staged) : freeActions(scene),
      over && download(scene),
    ),
  );
}

/** @param {Scene} scene @param {Pane} pane */
function heading(scene, pane) {
  const { round, last_round } = scene.public;
  const { session, seat } = scene;
  const mayPause = session?.table.status === "playing" && seat !== null && !session.table.paused;
  const pause = {
    type: "button",
    class: "tool",
    title: "Nobody is told who paused.",
    onclick: () => session?.pause(),
  };
  return h(
    "header",
    {},
    h(
      "p",
      { class: "grow" },
      h("b", {}, round ? `Round ${round} of ${last_round}` : "Prologue"),
      h("small", {}, phase(scene)),
    ),
    tabs(scene, pane),
    mayPause && h("button", pause, icon(ICONS.pause), "Pause"),
  );
}

/** @param {Scene} scene */
function phase(scene) {
  const { round, scene: staged, turn } = scene.public;
  if (!round) return "Making thieves";
  if (scene.view.result) return "The end";
  if (staged?.heist) return "The Big Score";
  if (staged) return scene.say(`{seat:${scene.public.thieves[staged.lead].seat}}'s scene`);
  return turn === null ? "Epilogues" : scene.say(`{seat:${turn}}'s turn`);
}

/** @param {Scene} scene */
function download({ session }) {
  const id = session?.id ?? location.pathname.split("/").at(-1);
  return link([icon(QUILL), "Download the story"], `/api/v1/replays/${id}/markdown`, {
    class: "primary",
    download: true,
  });
}
