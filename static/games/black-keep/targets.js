/** The hexes, tiles and places for tiles that the prompts offer now. @import { Scene } from "./types.js" */

import { h } from "../../core/dom.js";
import { centre, outlines, tileCentre, tileOutline } from "./geometry.js";
import { glyph, on } from "./ground.js";
import { EYE } from "./icons.js";

/** Past this many hexes, they take one stop of the Tab key, and the arrow keys go between them. */
const MANY = 18;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/** @param {Scene} scene */
export function targets(scene) {
  const { chooser, public: table } = scene;
  if (!chooser) return null;
  const { active, awaited } = chooser;
  const options = (active?.fields ?? []).flatMap((field) =>
    field.type === "pick" ? field.options : [],
  );
  const labels = new Map([...options, ...awaited].map(({ ref, label }) => [ref ?? "", label]));
  const many = active && options.length > MANY ? options.map(({ value }) => Number(value)) : null;
  const stop =
    many && Number((active && chooser.draft(active).aim[0]) ?? scene.private?.trail.at(-1));
  const moving = active && movesThief(scene, active);
  const target = (/** @type {[string, string]} */ [ref, label]) => {
    const [what, place] = [ref.split(":")[0], Number(ref.split(":")[1])];
    const props = { tag: "g", key: ref, class: "target wide", explain: label };
    if (what === "slot" || what === "tile") {
      const slot = what === "slot" ? place : table.layout[place].slot;
      const way =
        what === "tile" && chooser.target(ref)?.chosen && (active?.ref === ref ? "In" : "Out");
      const sign = way && h("text", { class: "way", y: 9, ...on(tileCentre(slot)) }, way);
      const explain = way ? `${way}: ${label}` : label;
      return scene.piece(ref, { ...props, explain }, h("path", { d: tileOutline(slot) }), sign);
    }
    if (what !== "hex") return null;
    const explain = [
      label,
      ...warnings(scene, place),
      ...(many ? ["The arrow keys reach the other hexes."] : []),
    ];
    const risky = moving && warnings(scene, place).length > 0;
    const tabindex = !many || place === stop ? 0 : -1;
    return scene.piece(
      ref,
      {
        ...props,
        class: ["target", many && "faint", risky && "risky"],
        explain: explain.join("\n"),
        tabindex,
      },
      h("path", { d: outlines([place], 9.6) }),
      risky && h("g", on(place), glyph(EYE, 9)),
    );
  };
  return h(
    "g",
    { onkeydown: many && ((/** @type {KeyboardEvent} */ event) => roam(event, many)) },
    [...labels].map(target),
  );
}

/** Move the focus to the nearest hex in an arrow's direction. @param {KeyboardEvent} event @param {number[]} hexes */
function roam(event, hexes) {
  if (!ARROWS[event.key] || !(event.target instanceof SVGElement)) return;
  event.preventDefault();
  const [dx, dy] = ARROWS[event.key];
  const [x, y] = centre(Number(event.target.dataset.ref?.split(":")[1]));
  const detour = (/** @type {number} */ hex) => {
    const [across, down] = [centre(hex)[0] - x, centre(hex)[1] - y];
    const [onward, aside] = [across * dx + down * dy, Math.abs(across * dy + down * dx)];
    return onward > 0 ? onward + 1.5 * aside : Number.POSITIVE_INFINITY;
  };
  const next = hexes.reduce((best, hex) => (detour(hex) < detour(best) ? hex : best));
  const found = event.target.parentElement?.querySelector(`[data-ref="hex:${next}"]`);
  if (found instanceof SVGElement && Number.isFinite(detour(next))) found.focus();
}

/** What the guards' public rounds hold for a hex. @param {Scene} scene @param {number} hex */
export function warnings({ public: { gazes, watch, phase } }, hex) {
  const lit = !watch.dark.includes(hex);
  /** @type {[boolean, string][]} */
  const dangers = [
    [watch.guards.some((guard) => guard.hex === hex), "A guard is standing there."],
    [gazes.some((gaze) => gaze.next_hex === hex), "A guard will be there next."],
    [lit && phase > 0 && gazes.some((gaze) => gaze.sees.includes(hex)), "A guard can see it now."],
    [lit && gazes.some((gaze) => gaze.next_sees.includes(hex)), "A guard may look there next."],
  ];
  return dangers.filter(([holds]) => holds).map(([, text]) => text);
}

/** Whether a prompt settles where the thief will stand.
 * @param {Scene} scene @param {import("../../core/types.js").Prompt} prompt */
export const movesThief = ({ cards }, { kind, subject }) =>
  kind === "slip_in" || (kind === "play_card" && Boolean(cards[subject].facts.sides));

/** Whether a Thief card on offer can only leave its thief on a watched hex.
 * @param {Scene} scene @param {string} key */
export function endsInSight(scene, key) {
  const prompt = scene.chooser?.awaited.find(
    (one) => one.subject === key && movesThief(scene, one),
  );
  if (!prompt || scene.cards[key].facts.icon === "hide") return false;
  const [aim] = prompt.fields;
  const ends =
    aim?.type === "pick"
      ? aim.options.map(({ value }) => Number(value))
      : scene.private?.trail.slice(-1);
  return ends?.every((hex) => warnings(scene, hex).length);
}
