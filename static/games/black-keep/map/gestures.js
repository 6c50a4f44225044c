/**
 * Dragging, pinching, the wheel and the keys, as moves of the camera.
 * @import { Point } from "../types.js"
 * @typedef {{ steer(by: Point, factor?: number, about?: Point): void, settle(): void }} Steered
 */

/** In pixels: less than this is a tap. */
const DRAG = 8;
const KEY_STEP = 48;
const WHEEL_RESTS_MS = 150;

/** @type {Record<string, Point>} */
export const ARROWS = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.3, "=": 1.3, "-": 1 / 1.3 };

export class Gestures {
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  #dragging = false;
  #wheelTimer = 0;
  #camera;

  /** @param {Steered} camera */
  constructor(camera) {
    this.#camera = camera;
  }

  listeners = {
    onpointerdown: (/** @type {PointerEvent} */ { pointerId, isPrimary, button, x, y }) => {
      if (isPrimary) this.#fingers.clear();
      if (!button) this.#fingers.set(pointerId, [x, y]);
    },
    onpointermove: (/** @type {PointerEvent} */ event) => this.#move(event),
    onpointerup: (/** @type {PointerEvent} */ event) => this.#lift(event),
    onpointercancel: (/** @type {PointerEvent} */ event) => this.#lift(event),
    onwheel: (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      const factor = Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500));
      this.#camera.steer([0, 0], factor, [event.x, event.y]);
      clearTimeout(this.#wheelTimer);
      this.#wheelTimer = setTimeout(() => this.#camera.settle(), WHEEL_RESTS_MS);
    },
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      const [[across, down] = [0, 0], factor] = [ARROWS[event.key], ZOOMS[event.key]];
      const ours = event.target === event.currentTarget && !event.ctrlKey && !event.metaKey;
      if (!ours || !(across || down || factor)) return;
      event.preventDefault();
      this.#camera.steer([-across * KEY_STEP, -down * KEY_STEP], factor);
      this.#camera.settle();
    },
  };

  /** @param {PointerEvent} event */
  #move(event) {
    const { pointerId, x, y } = event;
    const from = this.#fingers.get(pointerId);
    if (!from) return;
    if (!event.buttons) return this.#lift(event);
    const [other] = [...this.#fingers.values()].filter((finger) => finger !== from);
    if (!this.#dragging && !other && Math.hypot(x - from[0], y - from[1]) < DRAG) return;
    this.#dragging = true;
    // With the pointer captured, letting go is not a click on whatever lies under it.
    /** @type {Element} */ (event.currentTarget).setPointerCapture(pointerId);
    this.#fingers.set(pointerId, [x, y]);
    if (!other) return this.#camera.steer([x - from[0], y - from[1]]);
    const apart = (/** @type {Point} */ [a, b]) => Math.hypot(a - other[0], b - other[1]) || 1;
    /** @type {Point} */
    const between = [(from[0] + other[0]) / 2, (from[1] + other[1]) / 2];
    const factor = apart([x, y]) / apart(from);
    this.#camera.steer([(x - from[0]) / 2, (y - from[1]) / 2], factor, between);
  }

  /** @param {PointerEvent} event */
  #lift({ pointerId }) {
    this.#fingers.delete(pointerId);
    if (this.#fingers.size || !this.#dragging) return;
    this.#dragging = false;
    this.#camera.settle();
  }
}
