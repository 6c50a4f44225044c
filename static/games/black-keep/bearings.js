/** What the window keeps in view, and signposts to what lies beyond it. @import { Point, Scene } from "./types.js" */

import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { centre, distance, tileCentre } from "./geometry.js";
import { CROWN, HELMET, WAY_OUT } from "./icons.js";

/** How far the window looks ahead, across and down. Any more would hide where a Run can end. */
const LEAN = [26, 18];
/** In hexes: a guard who is further off than this is no pressing matter, unless in pursuit. */
const NEAR = 5;

/** The vault, or with the Treasure the nearest way out. @param {Scene} scene @param {number} seat @param {number} from */
function goal({ public: { thieves, outside } }, seat, from) {
  const { carrying, exit } = thieves[seat];
  if (!carrying || exit === null) return 0;
  return outside[exit].reduce((a, b) => (distance(from, b) < distance(from, a) ? b : a));
}

/** One's own thief and the way ahead, or the tile that it is about to enter by.
 * @param {Scene} scene @returns {Point | null} */
export function subject(scene) {
  const { seat, log } = scene;
  if (seat === null || !scene.private || scene.view.result) return null;
  const { entry, caught } = scene.public.thieves[seat];
  if (entry === null) return null;
  const hex = scene.private.trail.at(-1);
  if (hex === undefined) return centre(tileCentre(scene.public.layout[entry].slot));
  if (caught) {
    // Linger on the arrest for the rest of the turn, and then draw back to watch the others.
    const latest = log.findLast(
      (e) => e.kind === "round" || (e.kind === "caught" && e.seat === seat),
    );
    return latest?.kind === "caught" ? centre(hex) : null;
  }
  const ahead = centre(goal(scene, seat, hex));
  const lean = (/** @type {number} */ part, /** @type {number} */ axis) =>
    part + Math.max(-LEAN[axis], Math.min(LEAN[axis], (ahead[axis] - part) / 2));
  return /** @type {Point} */ (centre(hex).map(lean));
}

/** The camera pins each of these to the window's edge while its hex is out of view. @param {Scene} scene */
export function bearings(scene) {
  const { seat, public: table } = scene;
  const hex = scene.private?.trail.at(-1);
  if (seat === null || hex === undefined || table.thieves[seat].caught || scene.view.result) return;
  /** @type {(to: number, look: string, path: string, word?: string) => import("../../core/dom.js").Child} */
  const post = (to, look, path, word) =>
    h("span", { class: ["bearing", look], "data-at": `${centre(to)}` }, h("i"), icon(path), word);
  const to = goal(scene, seat, hex);
  return [
    table.watch.guards.map(
      (guard) =>
        (guard.status === "pursuing" || distance(hex, guard.hex) <= NEAR) &&
        post(guard.hex, "to-guard", HELMET),
    ),
    table.thieves[seat].carrying
      ? post(to, "to-exit", WAY_OUT, "Exit")
      : post(to, "to-vault", CROWN, "Vault"),
  ];
}
