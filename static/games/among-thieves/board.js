/** The Among Thieves table. @import { Picture, Scene } from "./types.js" */

import { h } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { frame } from "../../kit/frame.js";
import { amount, counter } from "../../kit/pieces.js";
import { targets } from "./decks.js";
import { haggling } from "./haggling.js";
import { discs, reckoning, reveal } from "./heist.js";
import { myThings } from "./screen.js";
import { HONOR, ISK, KEY, OATH, TICKET } from "./symbols.js";

/** @param {Scene} scene */
export function board(scene) {
  const players = scene.seats.map((_, seat) => player(scene, seat));
  return frame(scene, {
    name: "among-thieves",
    players,
    mine: myThings(scene),
    stage: stage(scene),
  });
}

/** @param {Scene} scene */
function stage(scene) {
  const { heist, screens } = scene.public;
  /** @type {Picture} */
  const picture = scene.beat?.picture ?? {};
  if (picture.tale) return reveal(scene, picture.tale);
  if (picture.reckoning) return reckoning(scene, picture.reckoning);
  if (screens) return reckoning(scene, { card: null, counts: screens, out: [] });
  if (!heist.team.length) return haggling(scene);
  return heist.corporation === null ? targets(scene) : discs(scene);
}

/** @param {Scene} scene @param {number} seat */
function player(scene, seat) {
  const { heist, honor, screens } = scene.public;
  const onTeam = !screens && heist.team.includes(seat);
  /** @type {[boolean, import("../../core/dom.js").Child, string][]} */
  const all = [
    [heist.heistmaster === seat, KEY, t("Heistmaster: picks the team and the target.")],
    [
      heist.promised_places.includes(seat) && !heist.team.length,
      TICKET,
      t("Was promised a place."),
    ],
    [heist.sworn.includes(seat), OATH, t("Has promised to be honorable.")],
  ];
  const badges = all.filter(([holds]) => holds && !screens);
  const explain = [
    t("{honor} honor.", { honor: honor[seat] }),
    onTeam && t("On the team."),
    ...badges.map(([, , text]) => text),
  ];
  const purse = scene.faceUp && scene.secretsOf(seat)?.isk;
  const place = `seat:${seat}`;
  return scene.plate(
    seat,
    {
      class: !screens && heist.team.length > 0 && (onTeam ? "on-team" : "at-home"),
      explain: explain.filter(Boolean).join("\n"),
    },
    h(
      "span",
      { class: "facts" },
      counter(scene, place, "honor", honor[seat], HONOR),
      typeof purse === "number" && amount(ISK, Math.max(0, scene.count(place, "money", purse))),
      h(
        "span",
        { class: "badges" },
        badges.map(([, symbol]) => symbol),
      ),
    ),
  );
}
