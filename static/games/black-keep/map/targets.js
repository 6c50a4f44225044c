/**
 * What can be tapped on the map. No target is smaller than a finger: hexes are offered only where
 * the camera is close, and choices that lie far apart are buttons that stand over the map.
 * @import { Props } from "../../../core/dom.js"
 * @import { Prompt } from "../../../core/types.js"
 * @import { Scene } from "../types.js"
 * @import { Outlook } from "../warnings.js"
 */

import { h, redraw } from "../../../core/dom.js";
import { t } from "../../../core/words.js";
import { sign } from "../art/symbols.js";
import { aimsOf, optionsOf, responsesTo, warningFor } from "../warnings.js";
import { cameraOf } from "./camera.js";
import { aboutGuard } from "./figures.js";
import {
  around,
  centre,
  distance,
  laid,
  nearest,
  on,
  outlines,
  SIDES,
  STEPS,
  tileCentre,
  tileOutline,
} from "./geometry.js";
import { ARROWS } from "./gestures.js";
import { floorOf, signAt } from "./ground.js";
import { pin } from "./pins.js";

/** How the started prompt is answered on the map. @param {Scene} scene */
export function aimingOf({ chooser, cards }) {
  const prompt = chooser?.active;
  if (prompt?.kind === "slip_in") return "door";
  if (prompt?.kind !== "play_card" || !prompt.fields.length) return null;
  if (optionsOf(prompt)[0].ref?.startsWith("guard:")) return "guard";
  return cards[prompt.subject].facts.moves ? "move" : "anywhere";
}

/** The vault, or with the Treasure the nearest way out. @param {Scene} scene @param {number} seat @param {number} from */
export function goalOf({ public: { thieves, outside } }, seat, from) {
  const { carrying, exit } = thieves[seat];
  return carrying && exit !== null ? nearest(outside[exit], centre(from)) : 0;
}

/** @param {Scene} scene @param {number} hex */
export const isOutside = (scene, hex) => !floorOf(scene.cards, scene.public.layout).includes(hex);

/** The moves that one tap on a hex starts: the started card's, and every single step.
 * @param {Scene} scene @returns {Map<number, Prompt[]>} The cards that reach each hex, the best first. */
export function moves(scene) {
  const { seat, cards, chooser } = scene;
  const [here, active] = [scene.private?.trail.at(-1), chooser?.active];
  const isStep = (/** @type {Prompt} */ { subject }) =>
    ["step", "rope"].includes(cards[subject].facts.icon);
  const found = new Map();
  if (seat === null || here === undefined) return found;
  const steps = scene.prompts("play_card").filter(isStep);
  const moving = active && aimingOf(scene) === "move" ? [active] : [];
  const offered = active && !steps.includes(active) ? moving : steps;
  // Of two cards that reach a hex, spend the one that is less use for going on.
  const goal = goalOf(scene, seat, here);
  const worth = (/** @type {Prompt} */ prompt) =>
    cards[prompt.subject].facts.sides.reduce(
      (/** @type {number} */ sum, /** @type {number} */ side) =>
        sum - distance(here + STEPS[side], goal),
      prompt === active ? Number.NEGATIVE_INFINITY : 0,
    );
  for (const prompt of offered.toSorted((a, b) => worth(a) - worth(b) || 0))
    for (const hex of aimsOf(prompt)) found.set(hex, [...(found.get(hex) ?? []), prompt]);
  return found;
}

/** Props that make a piece a target which the prompts do not name by themselves.
 * @param {(event: Event) => void} choose @returns {Props} */
function shortcut(choose) {
  const onclick = (/** @type {Event} */ event) => {
    choose(event);
    redraw();
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onclick(event);
  };
  return { role: "button", tabindex: 0, onclick, onkeydown };
}

/** @param {Scene} scene @param {Prompt[]} prompts The first is started. @param {number} hex */
function aimAt({ chooser }, prompts, hex) {
  for (const prompt of prompts) Object.assign(chooser?.draft(prompt) ?? {}, { aim: [`${hex}`] });
  chooser?.start(prompts[0]);
}

/** @param {Scene} scene @param {Prompt} prompt @param {number} aim @param {string} [title] */
function described(scene, prompt, aim, title) {
  const warning = warningFor(scene, prompt.subject, aim);
  const label = optionsOf(prompt).find(({ value }) => Number(value) === aim)?.label;
  return {
    risk: warning?.risk,
    explain: [title ?? label, warning?.text].filter(Boolean).join("\n"),
  };
}

/** @param {Scene} scene @param {Prompt[]} prompts @param {number} hex @param {string} [safely] The sign if it is safe. */
function hexTarget(scene, prompts, hex, safely) {
  const { risk, explain } = described(scene, prompts[0], hex);
  const ref = `hex:${hex}`;
  const active = scene.chooser?.active;
  const own = prompts[0] === active;
  const symbol = safely && (risk ?? safely);
  const guarded = scene.public.watch.guards.some((guard) => guard.hex === hex);
  return scene.piece(
    ref,
    {
      tag: "g",
      key: ref,
      ...shortcut(() => aimAt(scene, prompts, hex)),
      class: ["target", !own && "choosable", active && !own && "other", risk && "risky"],
      "data-risk": risk ?? "safe",
      ...on(hex),
      explain,
    },
    h("path", { class: "reach", d: outlines([0]) }),
    h("path", { class: "edge", d: outlines([0], 8.7) }),
    symbol &&
      (guarded ? signAt(symbol, 8, [-5, -4.5]) : signAt(symbol, symbol === "safe" ? 7 : 10)),
  );
}

/** A card that can land anywhere: a tap brings the camera close, and the next hexes fine-tune it.
 * @param {Scene} scene @param {Prompt} prompt @param {number | null} aim */
function anywhere(scene, prompt, aim) {
  const aims = aimsOf(prompt);
  const idle = responsesTo(scene, prompt.subject).find(({ guard }) => guard === null)?.aims ?? [];
  const floor = floorOf(scene.cards, scene.public.layout);
  const useless = floor.filter((hex) => idle.includes(hex) || !aims.includes(hex));
  const room = (
    /** @type {import("../wire.js").PlacementView} */ tile,
    /** @type {number} */ n,
  ) => {
    const hexes = floorOf(scene.cards, [tile]).filter((hex) => aims.includes(hex));
    const choose = (/** @type {Event} */ event) => {
      const tapped = event instanceof MouseEvent && cameraOf(scene).under([event.x, event.y]);
      aimAt(scene, [prompt], nearest(hexes, tapped || centre(tileCentre(tile.slot))));
    };
    const d = tileOutline(tile.slot);
    if (!hexes.length) return null;
    if (aim !== null) return h("path", { class: "reach", d, onclick: shortcut(choose).onclick });
    const explain = scene.cards[tile.side].name;
    const props = { tag: "g", class: "room choosable wanted", explain, ...shortcut(choose) };
    return scene.piece(`tile:${n}`, props, h("path", { d }));
  };
  // What had the keyboard's focus is gone after a key, so the focus follows the aim.
  const keys = scene.remember("aiming", () => ({ used: false }));
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (aim !== null && ARROWS[event.key]) {
      event.preventDefault();
      aimAt(scene, [prompt], onward(aims, aim, ARROWS[event.key]));
    }
    keys.used = event.defaultPrevented;
    redraw();
  };
  const after = (/** @type {SVGElement} */ group) => {
    const chosen = group.querySelector(".chosen");
    if (keys.used && chosen instanceof SVGElement) chosen.focus({ preventScroll: true });
    keys.used = false;
  };
  const ring = aim === null ? [] : around(aim).filter((hex) => aims.includes(hex));
  return h(
    "g",
    { key: "anywhere", onkeydown, after },
    h("path", { class: "useless", d: outlines(useless) }),
    aims.length < floor.length && h("path", { class: "within-reach", d: outlines(aims, 8.2) }),
    scene.public.layout.map(room),
    ring.map((hex) => hexTarget(scene, [prompt], hex)),
    aim !== null && h("path", { class: "crosshair", d: CROSSHAIR, ...on(aim) }),
  );
}

const CROSSHAIR = "M-4 0a4 4 0 0 0 8 0 4 4 0 0 0-8 0M0-6.5v4M0 6.5v-4M-6.5 0h4M6.5 0h-4";

/** The nearest hex in an arrow key's direction. @param {number[]} hexes @param {number} from @param {number[]} way */
function onward(hexes, from, [dx, dy]) {
  const [x, y] = centre(from);
  const detour = (/** @type {number} */ hex) => {
    const [across, down] = [centre(hex)[0] - x, centre(hex)[1] - y];
    const [ahead, aside] = [across * dx + down * dy, Math.abs(across * dy + down * dx)];
    return ahead > 0 ? ahead + 1.5 * aside : Number.POSITIVE_INFINITY;
  };
  return hexes.reduce((best, hex) => (detour(hex) < detour(best) ? hex : best), from);
}

/** Hexes beside the thief that only a spent card would reach, so that a tap says why not.
 * @param {Scene} scene */
export function outOfReach(scene) {
  const { private: own, cards, public: table } = scene;
  if (!own || scene.chooser?.active || !scene.prompts("play_card").length) return [];
  const [here, offered] = [own.trail[own.trail.length - 1], moves(scene)];
  const open = table.layout.flatMap((tile) => laid(tile, cards[tile.side].facts.floor));
  const held = own.hand.flatMap((key) => cards[key].facts.sides);
  const spent = SIDES.filter((side) => !held.includes(side)).map((side) => here + STEPS[side]);
  return spent.filter((hex) => open.includes(hex) && !offered.has(hex));
}

/** @param {Scene} scene @param {number} hex */
const spentWay = (scene, hex) =>
  scene.piece(
    null,
    {
      tag: "g",
      key: hex,
      class: "spent-way",
      ...on(hex),
      explain: `${t("No card goes this way")}\n${t("Both that do are spent. Rest gets them back.")}`,
    },
    h("path", { class: "reach", d: outlines([0]) }),
    signAt("rest", 6),
  );

/** @param {Scene} scene */
function ways(scene) {
  if (!scene.prompts("choose_ways").length) return null;
  return scene.public.layout.map(({ slot, side }, n) => {
    const ref = `tile:${n}`;
    const props = { tag: "g", key: ref, class: "room", explain: scene.cards[side].name };
    return slot !== null && scene.piece(ref, props, h("path", { d: tileOutline(slot, -2) }));
  });
}

/** Where the face-down card will take effect. @param {Scene} scene */
function sealedAim({ private: own, cards, public: { watch } }) {
  const { card = "", aim = null } = own?.sealed ?? {};
  if (aim === null) return null;
  const hex = cards[card]?.facts.icon === "set_status" ? watch.guards[aim].hex : aim;
  return h("path", { class: "sealed-aim", d: outlines([hex], 8.7) });
}

/** The targets that are part of the drawing. @param {Scene} scene @param {Outlook} [outlook] */
export function targets(scene, outlook) {
  const active = scene.chooser?.active;
  const step = (/** @type {[number, Prompt[]]} */ [hex, prompts]) =>
    hexTarget(scene, prompts, hex, isOutside(scene, hex) ? "exit" : "safe");
  return [
    sealedAim(scene),
    ways(scene),
    outOfReach(scene).map((hex) => spentWay(scene, hex)),
    [...moves(scene)].sort(([a], [b]) => a - b).map(step),
    active && aimingOf(scene) === "anywhere" && anywhere(scene, active, outlook?.aim ?? null),
  ];
}

/** The targets that stand over the map: ways in, and guards. @param {Scene} scene */
export function farTargets(scene) {
  const [prompt, aiming] = [scene.chooser?.active, aimingOf(scene)];
  if (!prompt || (aiming !== "door" && aiming !== "guard")) return null;
  return aimsOf(prompt).map((aim) => {
    const guard = aiming === "guard" ? scene.public.watch.guards[aim] : null;
    const title = guard ? aboutGuard(scene, guard) : undefined;
    const { risk, explain } = described(scene, prompt, aim, title);
    const ref = `${guard ? "guard" : "hex"}:${aim}`;
    return scene.piece(
      ref,
      {
        key: ref,
        class: ["far-target", risk && "risky"],
        "data-risk": risk ?? "safe",
        ...pin("choice", centre(guard?.hex ?? aim)),
        explain,
      },
      h("i"),
      guard ? [sign("guard"), sign(guard.status)] : sign(risk ?? "safe"),
    );
  });
}
