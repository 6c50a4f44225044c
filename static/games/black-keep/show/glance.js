/**
 * A look at something in the log: its place, or how a thief was caught, a link at a time.
 * @import { GameEvent } from "../../../core/types.js"
 * @import { Scene } from "../types.js"
 * @typedef {{ event: GameEvent, hex: number, link?: number, since: string }} Glance
 */

/** @param {Scene} scene */
const memoryOf = (scene) =>
  scene.remember("glance", () => ({ glance: /** @type {Glance | null} */ (null) }));

/** A glance ends when its player chooses something. Unless they are out, it ends with the phase too.
 * @param {Scene} scene */
function situation({ seat, session, public: { turn, phase, thieves } }) {
  const active = session?.chooser.active;
  if (session && seat !== null && thieves[seat].caught) return "out";
  return JSON.stringify([turn, phase, active && [active.id, session.chooser.draft(active)]]);
}

/** An event of the first release has no hex in its `place`. @param {GameEvent} event
 * @returns {number | undefined} */
export const hexOf = (event) => event.place?.hex ?? event.hex ?? event.to ?? undefined;

/** @param {GameEvent} event */
export function locate(event) {
  const hex = hexOf(event);
  if (hex === undefined) return undefined;
  return (/** @type {Scene} */ scene) => {
    const link = event.chain?.length ? 0 : undefined;
    memoryOf(scene).glance = { event, hex, link, since: situation(scene) };
  };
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
