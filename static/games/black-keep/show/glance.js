/**
 * A look at a place that the log tells of.
 * @import { GameEvent } from "../../../core/types.js"
 * @import { Scene } from "../types.js"
 * @typedef {{ event: GameEvent, hex: number, since: string }} Glance
 */

/** Events that show where a thief is. */
export const SIGHTINGS = ["spotted", "rest", "treasure", "exposed", "caught"];

/** @param {Scene} scene */
const memoryOf = (scene) =>
  scene.remember("glance", () => ({ glance: /** @type {Glance | null} */ (null) }));

/** A glance ends with the phase, or when its player chooses something. @param {Scene} scene */
function situation({ session, public: { turn, phase } }) {
  const active = session?.chooser.active;
  return JSON.stringify([turn, phase, active && [active.id, session.chooser.draft(active)]]);
}

/** An event of the first release has no hex in its `place`. @param {GameEvent} event
 * @returns {number | undefined} */
export const hexOf = (event) => event.place?.hex ?? event.hex ?? event.to ?? undefined;

/** @param {Scene} scene @param {GameEvent} event @param {number} hex */
export function glanceAt(scene, event, hex) {
  memoryOf(scene).glance = { event, hex, since: situation(scene) };
}

/** @param {Scene} scene */
export function glanceOf(scene) {
  const memory = memoryOf(scene);
  if (memory.glance?.since !== situation(scene)) memory.glance = null;
  return scene.beat ? null : memory.glance;
}

/** @param {Scene} scene */
export function endGlance(scene) {
  memoryOf(scene).glance = null;
}
