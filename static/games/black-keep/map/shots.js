/**
 * What the camera should frame: my thief, my choices, and whatever threatens them.
 * @import { Moment, Scene } from "../types.js"
 * @import { Outlook } from "../warnings.js"
 * @import { Shot } from "./camera.js"
 */

import { aimsOf } from "../warnings.js";
import { around, distance } from "./geometry.js";
import { aimingOf, goalOf, isOutside, moves } from "./targets.js";

/** In hexes: a guard who is further off than this is no pressing matter, unless after me. */
const NEAR = 4;

/** @type {Shot} */
const WHOLE_KEEP = { hexes: [] };

/** Whether a pursuer is making for this seat's marker. @param {Scene} scene @param {number} guard */
export function isAfterMe({ seat, public: { watch } }, guard) {
  const marker = seat === null ? null : watch.markers[seat];
  return (
    marker?.why !== "decoy" &&
    marker?.hex !== undefined &&
    watch.guards[guard]?.target === marker.hex
  );
}

/** The guards who matter to a thief, the most pressing first.
 * @param {Scene} scene @param {Moment} moment @param {number} here */
export function threats(scene, { guards }, here) {
  const warned = (scene.private?.foresight?.warnings ?? []).flatMap(({ card, guard }) =>
    scene.cards[card]?.facts.cost ? [] : guard,
  );
  const far = (/** @type {Moment["guards"][0]} */ { hex, number }) =>
    distance(here, hex) + (warned.includes(number) ? 0 : NEAR);
  return guards
    .filter(
      (guard) =>
        isAfterMe(scene, guard.number) ||
        warned.includes(guard.number) ||
        distance(here, guard.hex) <= NEAR,
    )
    .sort((a, b) => far(a) - far(b));
}

/** @param {Scene} scene @param {Moment} moment @param {Outlook} [outlook] @returns {Shot} */
export function shotOf(scene, moment, outlook) {
  const { seat, chooser, public: table } = scene;
  if (moment.focus) return { hexes: moment.focus };
  if (table.thieves[0].path.length) return WHOLE_KEEP;
  if (seat === null) return scene.faceUp ? onEverybody(scene, moment) : WHOLE_KEEP;
  if (table.thieves[seat].caught) return onTheOthers(scene, moment);
  const [here, aiming] = [moment.trails[seat]?.at(-1), aimingOf(scene)];
  const aims = chooser?.active && aiming ? aimsOf(chooser.active) : [];
  if (aiming === "door") return { hexes: aims.flatMap(around), toward: 0 };
  if (here === undefined) return WHOLE_KEEP;
  if (aiming === "guard")
    return { hexes: [here, ...aims.map((n) => moment.guards[n].hex)].flatMap(around) };
  const culprits = [outlook?.warning?.guard ?? [], outlook?.stirred ?? []]
    .flat()
    .map((number) => moment.guards[number]?.hex ?? outlook?.warning?.route[0]);
  if (aiming === "anywhere") {
    const aim = outlook?.aim ?? null;
    if (aim === null) return { hexes: aims };
    return { hexes: around(aim), also: culprits, close: true, still: true };
  }
  const beside = around(here).filter((hex) => !isOutside(scene, hex));
  const hexes = [...new Set([here, ...beside, ...moves(scene).keys()])].sort((a, b) => a - b);
  const also = threats(scene, moment, here).map(({ hex }) => hex);
  return { hexes, also: [...culprits, ...also], toward: goalOf(scene, seat, here), close: true };
}

/** @param {Scene} scene @param {Moment} moment @returns {Shot} */
function onEverybody({ public: { thieves } }, { trails, guards }) {
  const ends = trails.flatMap((trail, seat) => (thieves[seat].caught ? [] : (trail?.at(-1) ?? [])));
  const near = guards.filter(({ hex }) => ends.some((end) => distance(end, hex) <= NEAR));
  return { hexes: [...ends.flatMap(around), ...near.map(({ hex }) => hex)] };
}

/** A caught player follows the last thief, or watches where the others may be.
 * @param {Scene} scene @param {Moment} moment @returns {Shot} */
function onTheOthers(scene, moment) {
  const watched = scene.private?.watching ?? [];
  const here = watched.length === 1 ? watched[0].trail.at(-1) : undefined;
  if (here === undefined) return { hexes: watched.flatMap(({ hexes }) => hexes).flatMap(around) };
  const also = threats(scene, moment, here).map(({ hex }) => hex);
  return { hexes: around(here), also, toward: goalOf(scene, watched[0].seat, here), close: true };
}
