/**
 * What the map shows: the view as it stands, a beat of a show, or something from the log.
 * @import { GameEvent } from "../../../core/types.js"
 * @import { Moment, Pieces, Scene } from "../types.js"
 * @import { Public } from "../wire.js"
 */

import { glanceOf } from "./glance.js";

/** @param {Public} table @param {GameEvent} [lastMove] Of the guards. @returns {Pieces} */
export const piecesOf = ({ watch, gazes }, lastMove) => ({
  ...watch,
  guards: watch.guards.map((guard, number) => ({
    ...guard,
    number,
    sees: gazes[number].sees,
    walked: lastMove?.moves.find((/** @type {any} */ move) => move.number === number)?.walked,
  })),
});

/** The trails that these eyes may follow. @param {Scene} scene */
function trailsOf(scene) {
  const watched = scene.private?.watching ?? [];
  return scene.public.thieves.map(({ path }, seat) => {
    const known = [
      path,
      scene.secretsOf(seat)?.trail,
      watched.find((one) => one.seat === seat)?.trail,
    ];
    return known.find((trail) => trail?.length);
  });
}

/** @param {Scene} scene @returns {Moment} */
export function momentOf(scene) {
  const trails = trailsOf(scene);
  const caught = scene.public.thieves.flatMap((thief, seat) => (thief.caught ? seat : []));
  /** @type {Moment | undefined} */
  const beat = scene.beat?.picture;
  if (beat?.past || beat?.retraced !== undefined) return beat;
  if (beat?.own && scene.seat !== null) trails[scene.seat] = beat.own;
  // With everything face up, the trails are from before the move.
  const sofar = (/** @type {number[] | undefined} */ trail, /** @type {number} */ seat) => {
    const hex = beat?.found?.[seat];
    return (
      beat?.trails[seat] ??
      (trail && hex !== undefined && trail.at(-1) !== hex ? [...trail, hex] : trail)
    );
  };
  if (beat) return { ...beat, trails: trails.map(sofar) };
  const glance = glanceOf(scene);

  const lastMove = scene.log.findLast(({ kind }) => kind === "guards_moved");
  const now = { ...piecesOf(scene.public, lastMove), trails, caught };
  if (!glance) return now;
  return { ...now, focus: [glance.hex], marks: [{ kind: "spot", hexes: [glance.hex] }] };
}

/** Whether the map is of the game as it stands, so that forecasts and choices belong on it.
 * @param {Scene} scene @param {Moment} moment */
export const isLive = (scene, moment) =>
  !scene.beat && !moment.past && !scene.public.thieves[0].path.length;
