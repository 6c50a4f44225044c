/**
 * The tiles: stone, walls, doors and names.
 * @import { Scene } from "./types.js"
 * @import { PlacementView } from "./wire.js"
 */

import { h } from "../../core/dom.js";
import { centre, laid, outlines, SIDES, tileCentre, tileOutline } from "./geometry.js";
import { CROWN, DOOR } from "./icons.js";

/** @typedef {PlacementView & { unplaced?: boolean }} Laid */

/** A 24-unit icon, on the map. @param {string} path @param {number} size @param {string} [look] */
export const glyph = (path, size, look = "glyph") =>
  h("path", { class: look, d: path, transform: `scale(${size / 24}) translate(-12 -12)` });

/** @param {number} hex */
export const on = (hex) => ({ transform: `translate(${centre(hex)})` });

/** The tile that the player is still laying, as it would lie. @param {Scene} scene @returns {Laid | undefined} */
function draftTile({ chooser, public: { layout } }) {
  const prompt = chooser?.awaited.find(({ kind }) => kind.startsWith("lay_"));
  if (!chooser || !prompt) return;
  const { side, slot, turns } = chooser.draft(prompt);
  const [sides] = prompt.fields;
  const free = SIDES.find((one) => layout.every((tile) => tile.slot !== one));
  return {
    side: side[0] ?? (sides.type === "pick" && sides.options[0].value),
    slot: slot ? Number(slot[0] ?? free) : null,
    turns: Number(turns?.[0] ?? 0),
    unplaced: slot?.length === 0,
  };
}

/** @param {Scene} scene */
function tiles(scene) {
  const draft = draftTile(scene);
  return draft ? [...scene.public.layout, draft] : scene.public.layout;
}

/** @param {Scene} scene */
export const ground = (scene) => [tiles(scene).map((one) => tile(scene, one)), landmarks(scene)];

/** @param {Scene} scene */
function landmarks(scene) {
  const { layout, outside } = scene.public;
  const [vault] = tiles(scene);
  return [
    vault &&
      scene.piece(
        null,
        {
          tag: "g",
          class: "vault",
          explain: `The Vault Hex of the ${scene.cards[vault.side].name}\nStop here to take your Treasure.`,
        },
        h("path", { d: outlines([0], 9.4) }),
        glyph(CROWN, 13),
      ),
    outside.map((hexes, number) => hexes.map((hex) => outsideHex(scene, hex, number))),
    layout.map((one, number) => one.slot !== null && label(scene, one, number)),
  ];
}

/** @param {Scene} scene @param {Laid} placed */
function tile(scene, placed) {
  const { facts } = scene.cards[placed.side];
  const special = (/** @type {number} */ hex) =>
    scene.piece(
      null,
      {
        tag: "g",
        class: "special",
        ...on(hex),
        explain:
          "Special Hex\nA Rope Arrow gets you in, and any move gets you out. Guards walk through it, and see into it but not past it.",
      },
      h("path", { d: outlines([0], 9.4) }),
      glyph(DOOR, 11),
    );
  return h(
    "g",
    {
      key: placed.side,
      class: ["tile", placed.slot === null && "inner", placed.unplaced && "unplaced"],
    },
    h("path", { class: "masonry", d: tileOutline(placed.slot) }),
    h("path", { class: "floor", d: outlines(laid(placed, facts.floor), 9.5) }),
    laid(placed, facts.special).map(special),
  );
}

/** @param {Scene} scene @param {number} hex @param {number} number */
function outsideHex(scene, hex, number) {
  const mine = scene.seat !== null && scene.public.thieves[scene.seat].exit === number;
  const explain = mine
    ? "Your way out\nStand here with your Treasure, then play a card that moves you off the map."
    : "Outside Hex\nThieves enter and leave the keep by these.";
  return scene.piece(
    null,
    { tag: "g", class: ["outside", mine && "mine"], ...on(hex), explain },
    h("path", { d: outlines([0], 8.6) }),
  );
}

/** Apart from their hexes, to be drawn over the guards' light. @param {Scene} scene */
export function exitSigns({ seat, public: { thieves, outside } }) {
  const exit = seat === null ? null : thieves[seat].exit;
  const sign = (/** @type {number} */ hex) =>
    h("text", { class: "exit-sign", y: 1.8, ...on(hex) }, "EXIT");
  return exit !== null && outside[exit].map(sign);
}

/** Along the tile's outer edge: its name, and who comes and goes by it.
 * @param {Scene} scene @param {PlacementView} placed @param {number} number */
function label(scene, { side, slot }, number) {
  const angle = 60 * Number(slot);
  const below = angle > 90 && angle < 270;
  const line = (/** @type {number} */ out) => (below ? out + 6 : -out);
  const names = (/** @type {"entry" | "exit"} */ way, /** @type {string} */ word) => {
    const users = scene.public.thieves.flatMap((thief, seat) => {
      const name = [...scene.seats[seat].name].slice(0, 7).join("");
      return thief[way] === number ? h("tspan", { class: `seat-${seat}` }, `${name} `) : [];
    });
    return users.length > 0 && [word, users];
  };
  const ways = [names("entry", "In: "), names("exit", "Out: ")];
  const place = `translate(${centre(tileCentre(slot))}) rotate(${below ? angle - 180 : angle})`;
  return h(
    "g",
    { class: "label", transform: place },
    h("text", { class: "title", y: line(65) }, scene.cards[side].name),
    h("text", { y: line(75) }, ways),
  );
}
