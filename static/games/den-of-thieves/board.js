/** The Den of Thieves table. @import { Scene } from "./types.js" */

import { button, link } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { ICONS, icon } from "../../core/icons.js";
import { QUILL } from "./icons.js";
import { map } from "./map.js";
import { readyMade, sheets } from "./sheets.js";
import { freeActions, stage } from "./stage.js";
import { story } from "./story.js";

/** @param {Scene} scene */
export function board(scene) {
  const { scene: staged, targets, turn } = scene.public;
  const casting = readyMade(scene);
  const choosingSpace = scene.view.prompts.some((prompt) =>
    prompt.fields.some(
      (field) => field.type === "pick" && field.options[0]?.ref?.startsWith("space:"),
    ),
  );
  // A phone shows one thing at a time, so whatever play is about comes first.
  const mapFirst = choosingSpace || (!staged && turn !== null && turn === scene.seat);
  const house = targets.length > 0 && map(scene);
  const telling = h(
    "div",
    { key: "telling", class: "telling" },
    story(scene),
    staged ? stage(scene, staged) : freeActions(scene),
  );
  return h(
    "div",
    { class: ["den", !house && "unlaid", mapFirst && "map-first"] },
    heading(scene),
    casting,
    telling,
    house,
    sheets(scene),
  );
}

/** @param {Scene} scene */
function heading(scene) {
  const { round, last_round, deck, discards, scene: staged, turn } = scene.public;
  const { session, seat } = scene;
  const playing = session?.table.status === "playing";
  const phase = staged
    ? staged.framed
      ? "Scene"
      : "Setting the scene"
    : turn === null
      ? "Epilogues"
      : "Map";
  const id = session?.id ?? location.pathname.split("/").at(-1);
  const pause = () => session?.request("PUT", "/pause", { on: true });
  return h(
    "header",
    {},
    h(
      "p",
      { class: "grow" },
      h("b", {}, round ? `Round ${round} of ${last_round} · ${phase}` : "Making thieves"),
      h("small", {}, `Deck ${deck} · discards ${discards}`),
    ),
    playing &&
      seat !== null &&
      !session.table.paused &&
      button([icon(ICONS.pause), "Pause"], pause, {
        class: "quiet",
        title: "Nobody is told who paused.",
      }),
    !playing &&
      link([icon(QUILL), "Download the story"], `/api/v1/replays/${id}/markdown`, {
        class: "primary",
        download: true,
      }),
  );
}
