/**
 * The thing that a prompt's ref stands for.
 * @import { Child } from "../../../core/dom.js"
 * @import { PickField, Prompt } from "../../../core/types.js"
 * @import { Scene } from "../types.js"
 */

import { h } from "../../../core/dom.js";
import { amount } from "../../../kit/pieces.js";
import { snug } from "../../../kit/snug.js";
import { CARD } from "../../../kit/symbols.js";
import { character, coins, design, locate, pin, thumb } from "./cards.js";

/** @type {Record<string, (scene: Scene, ref: string, ...parts: string[]) => Child>} */
const THINGS = {
  member(scene, _ref, id) {
    const found = locate(scene, id);
    return found && character(scene, found.member, { owner: found.owner });
  },
  hand: (scene, ref, place) => design(scene, `${scene.private?.hand[+place]}`, { key: ref, ref }),
  discard: (scene, ref, key) => design(scene, key, { ref }),
  treasure: (scene, ref, seat, place) =>
    design(scene, scene.public.bosses[+seat].treasures[+place], { key: ref, ref }),
  job(scene, ref, place) {
    const { card, coins: haul } = scene.public.jobs[+place];
    return design(scene, card, { ref }, pin("price", coins(haul)));
  },
  defense(scene, ref, place, slot) {
    const { card, defenses } = scene.public.jobs[+place];
    return design(scene, defenses[+slot], { key: ref, ref }, pin("owner", thumb(scene, card)));
  },
  seat(scene, ref, seat) {
    const { coins: stash, cards } = scene.public.bosses[+seat];
    return scene.piece(
      ref,
      { key: ref, class: "rival" },
      scene.token(+seat),
      snug(scene.say(`{seat:${seat}}`), "plate-name"),
      h("span", {}, coins(stash), " ", amount(CARD, cards)),
    );
  },
};

/** @param {Scene} scene @param {string | null | undefined} ref */
export function thing(scene, ref) {
  const [kind, ...parts] = ref?.split(":") ?? [];
  return ref && THINGS[kind]?.(scene, ref, ...parts);
}

/** @param {Prompt | undefined} prompt @param {string} [name] Or else its first pick. */
export const pickOf = (prompt, name) =>
  /** @type {PickField | undefined} */ (
    prompt?.fields.find((field) => field.type === "pick" && (!name || field.name === name))
  );

/** The option that was chosen last. @param {Scene} scene @param {Prompt} prompt */
export function lastChosen({ chooser }, prompt) {
  const field = pickOf(prompt);
  const value = field && chooser?.draft(prompt)[field.name].at(-1);
  return field?.options.find((option) => option.value === value);
}

/** A pick's options as cards.
 * @param {Scene} scene @param {PickField | undefined} field */
export const thingsOf = (scene, field) =>
  (field?.options ?? []).map(({ ref }) => thing(scene, ref)).filter(Boolean);

/** Keeps prompts out of the action bar, because the table leads to them.
 * @param {Scene} scene @param {...string} kinds */
export function claim(scene, ...kinds) {
  for (const { id } of scene.prompts(...kinds)) scene.drawn.add(`prompt:${id}`);
}
