/**
 * Laying a tile: the tile large, with its guards' routes, and the places round the vault.
 * @import { Prompt } from "../../core/types.js"
 * @import { Scene } from "./types.js"
 * @import { GuardView, PlacementView } from "./wire.js"
 */

import { iconButton } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { answerTo } from "../../kit/answers.js";
import { PATHS } from "./art/symbols.js";
import { KINDS } from "./map/figures.js";
import { boxOfTiles, centre, laid, SIDES, tileOutline } from "./map/geometry.js";
import { ground, signAt } from "./map/ground.js";
import { route } from "./map/sights.js";
import { optionsOf } from "./warnings.js";

/** @param {Scene} scene @param {Prompt} prompt */
export function laying(scene, prompt) {
  const draft = scene.chooser?.draft(prompt) ?? {};
  const isVault = !draft.slot;
  const turns = Number(draft.turns?.[0] ?? 0);
  const side = draft.side[0] ?? optionsOf(prompt)[0].value;
  /** @type {GuardView["kind"][]} */
  const kinds = isVault ? ["wandering"] : scene.public.thieves[Number(scene.seat)].guards;
  const turn = (/** @type {number} */ by) => () => {
    draft.turns = [`${(turns + by + SIDES.length) % SIDES.length}`];
  };
  scene.drawn.add("answers");
  return h(
    "div",
    { class: "laying" },
    preview(scene, { side, turns, slot: isVault ? null : 0 }, kinds),
    h(
      "ul",
      { class: "duties" },
      kinds.map((kind) =>
        h(
          "li",
          {},
          h(
            "svg",
            { class: "drawing", viewBox: "0 -4 20 8", "aria-hidden": true },
            kind === "stationary"
              ? signAt("guard", 12, [10, 0])
              : h("path", { class: ["duty", kind], d: "M1 0H19" }),
          ),
          KINDS[kind][0],
        ),
      ),
    ),
    !isVault && places(scene, { side, turns }, draft.slot[0]),
    h(
      "div",
      { class: "choices" },
      answerTo(scene, prompt, prompt.fields[0]),
      !isVault && [
        // Translators: “it” is a map tile.
        iconButton(PATHS.turnLeft, t("Turn it anticlockwise"), turn(-1)),
        iconButton(PATHS.rest, t("Turn it clockwise"), turn(1)),
      ],
    ),
  );
}

/** @param {Scene} scene @param {PlacementView} tile @param {GuardView["kind"][]} kinds */
function preview(scene, tile, kinds) {
  const { name, facts } = scene.cards[tile.side];
  return h(
    "svg",
    {
      class: "drawing preview",
      viewBox: boxOfTiles([tile.slot]).join(" "),
      role: "img",
      "aria-label": name,
    },
    ground(scene, [tile], "tile"),
    kinds.map((kind) => h("path", { class: ["duty", kind], d: route(scene, tile, kind) })),
    kinds.map((kind) => signAt("guard", 14, centre(laid(tile, facts[kind])[0]))),
  );
}

/** @param {Scene} scene @param {Omit<PlacementView, "slot">} tile @param {string} [chosen] */
function places(scene, tile, chosen) {
  const { layout } = scene.public;
  const tiles = chosen === undefined ? layout : [...layout, { ...tile, slot: Number(chosen) }];
  const slots = scene.chooser?.active?.fields.find(({ name }) => name === "slot");
  const place = (/** @type {import("../../core/types.js").Option} */ { value, ref, label }) =>
    scene.piece(
      ref ?? null,
      { tag: "g", key: value, class: "room", explain: label },
      h("path", { d: tileOutline(Number(value), -2) }),
    );
  return h(
    "svg",
    { class: "drawing places", viewBox: boxOfTiles(SIDES).join(" "), role: "group" },
    h("g", { "aria-hidden": true }, ground(scene, tiles, "plan")),
    slots?.type === "pick" && slots.options.map(place),
  );
}
