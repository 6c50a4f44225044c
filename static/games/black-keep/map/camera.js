/**
 * Frames the keep in its window, and lets the player drag and pinch it. While it moves, only a
 * transform changes. At rest the map is laid out at its true size, so that it is sharp.
 * @import { Box, Point } from "../types.js"
 *
 * @typedef {object} Shot What the camera should show.
 * @property {number[]} hexes These are always in the picture. With none, it is the whole keep.
 * @property {number[]} [also] These too, in order, as far as there is room.
 * @property {number} [toward] Room that is left over is given to this direction.
 * @property {boolean} [close] Hexes are to be tapped, so they keep their full size.
 * @property {boolean} [still] The camera moves only if the hexes are out of sight.
 *
 * @typedef {{ x: number, y: number, scale: number }} Pose The point of the map that is at the
 *   window's top left, and the pixels to a unit of the map.
 */

import { wantsMotion } from "../../../kit/flights.js";
import { boxOf, centre, HEIGHT } from "./geometry.js";
import { Gestures } from "./gestures.js";
import { placePins } from "./pins.js";

/** In rem: a hex's height when it is a target, and the room for the clock and for the buttons. */
const [TARGET, CLOCK, BUTTONS] = [2.78, 4, 3];
/** As parts of the scale for tapping: the closest look, and the furthest that a player keeps. */
const [CLOSEST, FURTHEST_KEPT] = [2, 0.55];
/** Figures stop shrinking with the map at this part of that scale. */
const SMALLEST_FIGURE = 0.55;
/** A shot that is only to be watched may come nearer, and leaves a margin. */
const [NEARER, LOOSER] = [1.3, 0.8];
const LEAN = 0.3;
const GLIDE = { duration: 450, easing: "ease-in-out" };

/** @param {number} low @param {number} value @param {number} high */
const clamp = (low, value, high) => Math.max(low, Math.min(high, value));

class Camera {
  #port = document.createElement("div");
  #size = { width: 0, height: 0, rem: 16 };
  /** @type {Box} */
  #keep = [0, 0, 1, 1];
  /** @type {Shot} */
  #shot = { hexes: [] };
  /** @type {Pose} */
  #pose = { x: 0, y: 0, scale: 1 };
  /** The scale at which the map is laid out. */
  #laidOut = 1;
  /** The player has moved the camera themselves. */
  #steered = false;
  #gestures = new Gestures(this);
  #resizes = new ResizeObserver(() => this.#measure() && this.#follow(false));

  /** Props for the window. @param {Box} keep @param {Shot} shot */
  frame(keep, shot) {
    const after = (/** @type {HTMLDivElement} */ port) => {
      const isNew = port !== this.#port;
      const changed = JSON.stringify([keep, shot]) !== JSON.stringify([this.#keep, this.#shot]);
      [this.#port, this.#keep, this.#shot] = [port, keep, shot];
      if (isNew) {
        this.#resizes.disconnect();
        this.#resizes.observe(port);
      }
      // The window's size is known only once the rest of the page is drawn.
      queueMicrotask(() => {
        if (this.#measure() || changed || isNew) this.#follow(!isNew);
        else this.#pin();
      });
    };
    return { after, ...this.#gestures.listeners };
  }

  /** Whether the whole keep is in sight. */
  get isWide() {
    return this.#pose.scale <= this.#whole.scale * 1.01;
  }

  /** The point of the map that is under a point of the screen. @param {Point} point @returns {Point} */
  under([x, y]) {
    const { left, top } = this.#port.getBoundingClientRect();
    const pose = this.#pose;
    return [pose.x + (x - left) / pose.scale, pose.y + (y - top) / pose.scale];
  }

  /** Move with a hand. `settle` must follow.
   * @param {Point} by In pixels. @param {number} [factor] @param {Point} [about] On the screen. */
  steer([across, down], factor = 1, about) {
    const { x, y, scale } = this.#pose;
    const { width, height } = this.#size;
    const [left, top, wide, tall] = this.#keep;
    const next = clamp(this.#whole.scale, scale * factor, CLOSEST * this.#close);
    const still = about ? this.under(about) : [x + width / 2 / scale, y + height / 2 / scale];
    const moved = (/** @type {number} */ edge, /** @type {0 | 1} */ axis) =>
      still[axis] - ((still[axis] - edge) * scale + [across, down][axis]) / next;
    // The middle of the window stays over the keep.
    const [halfWide, halfTall] = [width / 2 / next, height / 2 / next];
    this.#steered = true;
    this.#pose = {
      x: clamp(left - halfWide, moved(x, 0), left + wide - halfWide),
      y: clamp(top - halfTall, moved(y, 1), top + tall - halfTall),
      scale: next,
    };
    for (const glide of this.#world.getAnimations()) glide.cancel();
    this.#world.style.setProperty("transform", this.#transform(this.#pose));
    this.#pin();
  }

  settle() {
    this.#show(this.#pose, false);
  }

  /** @param {number} factor */
  zoom(factor) {
    this.steer([0, 0], factor);
    this.settle();
  }

  showWhole() {
    this.#steered = true;
    this.#show(this.#whole, true);
  }

  /** Go back to the shot if that is a close one, and otherwise to a hex. @param {number} hex */
  showClose(hex) {
    this.#steered = !this.#shot.close;
    this.#show(this.#poseFor(this.#steered ? { hexes: [hex], close: true } : this.#shot), true);
  }

  get #world() {
    return /** @type {HTMLElement} */ (this.#port.firstElementChild);
  }

  get #close() {
    return (TARGET * this.#size.rem) / HEIGHT;
  }

  get #whole() {
    const { width, height, rem } = this.#size;
    const [left, top, wide, tall] = this.#keep;
    const room = width - BUTTONS * rem;
    const scale = Math.max(0.01, Math.min(room / wide, height / tall));
    const beside = Math.min((width - wide * scale) / 2, room - wide * scale);
    return { x: left - beside / scale, y: top + tall / 2 - height / 2 / scale, scale };
  }

  /** Says whether the window has changed. */
  #measure() {
    const { clientWidth: width, clientHeight: height } = this.#port;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const was = this.#size;
    if (!width || !height) return false;
    this.#size = { width, height, rem };
    return was.width !== width || was.height !== height || was.rem !== rem;
  }

  /** @param {boolean} glide */
  #follow(glide) {
    const { still, hexes } = this.#shot;
    const least = this.#close * (still ? 0.99 : FURTHEST_KEPT);
    const suits = hexes.length ? this.#pose.scale >= least && this.#holds(hexes) : !still;
    const stays = suits && (this.#steered || still);
    this.#steered &&= suits;
    this.#show(stays ? this.#pose : this.#poseFor(this.#shot), glide);
  }

  /** @param {number[]} hexes */
  #holds(hexes) {
    const { x, y, scale } = this.#pose;
    const { width, height, rem } = this.#size;
    const [left, top, wide, tall] = boxOf(hexes);
    const across = (left - x) * scale >= CLOCK * rem;
    const short = (left + wide - x) * scale <= width - BUTTONS * rem;
    return across && short && top >= y && (top + tall - y) * scale <= height;
  }

  /** @param {Shot} shot @returns {Pose} */
  #poseFor({ hexes, also = [], toward, close }) {
    if (!hexes.length) return this.#whole;
    const { width, height, rem } = this.#size;
    const room = [width - (CLOCK + BUTTONS) * rem, height];
    const fitting = (/** @type {number[]} */ some) => {
      const [, , wide, tall] = boxOf(some);
      return Math.min(room[0] / wide, room[1] / tall);
    };
    const scale = close
      ? Math.min(this.#close, fitting(hexes))
      : Math.min(this.#close * NEARER, fitting(hexes) * LOOSER);
    if (scale <= this.#whole.scale) return this.#whole;
    const framed = [...hexes];
    for (const hex of also) if (fitting([...framed, hex]) >= scale) framed.push(hex);
    const box = boxOf(framed);
    const [x, y] = [0, 1].map((axis) => {
      const [span, middle] = [room[axis] / scale, box[axis] + box[axis + 2] / 2];
      const spare = Math.max(0, span - box[axis + 2] - 2 * HEIGHT) / 2;
      const lean = toward === undefined ? 0 : (centre(toward)[axis] - middle) * LEAN;
      const [start, length] = [this.#keep[axis], this.#keep[axis + 2]];
      const half = Math.min(span, length) / 2;
      const overTheKeep = clamp(start + half, middle + lean, start + length - half);
      return clamp(middle - spare, overTheKeep, middle + spare) - span / 2;
    });
    return { x: x - (CLOCK * rem) / scale, y, scale };
  }

  /** @param {Pose} pose */
  #transform({ x, y, scale }) {
    const [left, top] = this.#keep;
    // The map is drawn once and then moved, and moving it by part of a pixel would blur it.
    const [across, down] = [left - x, top - y].map(
      (way) => Math.round(way * scale * devicePixelRatio) / devicePixelRatio,
    );
    return `translate(${across}px, ${down}px) scale(${scale / this.#laidOut})`;
  }

  /** @param {Pose} pose @param {boolean} glide */
  #show(pose, glide) {
    const { style } = this.#world;
    const seen = new DOMMatrix(getComputedStyle(this.#world).transform);
    const from = seen.scale(pose.scale ** -1 * this.#laidOut).toString();
    const moves = JSON.stringify(pose) !== JSON.stringify(this.#pose);
    [this.#pose, this.#laidOut] = [pose, pose.scale];
    style.setProperty("width", `${this.#keep[2] * pose.scale}px`);
    style.setProperty("height", `${this.#keep[3] * pose.scale}px`);
    // On the world, it would restyle every stone of the ground.
    const life = /** @type {SVGElement} */ (this.#world.lastElementChild);
    const grow = clamp(1, (SMALLEST_FIGURE * this.#close) / pose.scale, 1.9);
    life.style.setProperty("--grow", `${grow}`);
    style.setProperty("transform", this.#transform(pose));
    this.#port.toggleAttribute("data-wide", this.isWide);
    this.#pin();
    if (!moves) return;
    for (const earlier of this.#world.getAnimations()) earlier.cancel();
    if (!glide || !wantsMotion()) return;
    this.#world.animate([{ transform: from }, { transform: this.#transform(pose) }], GLIDE);
    this.#port.lastElementChild?.animate([{ opacity: 0 }, { opacity: 0, offset: 0.7 }, {}], GLIDE);
  }

  #pin() {
    const { x, y, scale } = this.#pose;
    /** @type {(point: Point) => Point} */
    const project = ([across, down]) => [(across - x) * scale, (down - y) * scale];
    placePins(this.#port, project, HEIGHT * scale, this.#shot.close ? this.#shot.hexes : []);
  }
}

/** @param {import("../types.js").Scene} scene */
export const cameraOf = (scene) => scene.remember("camera", () => new Camera());
