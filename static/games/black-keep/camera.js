/**
 * Pans and zooms the keep. Panning is the browser's own scrolling, so touch, the wheel, the arrow
 * keys and keyboard focus all move it; zooming only changes the size of the drawing.
 * @import { Box, Point } from "./types.js"
 */

/** In pixels to a unit of the drawing. At CLOSE a hex is 44 pixels high. */
const CLOSE = 2.55;
const CLOSEST = 5;
/** A window that shows the whole keep at this scale needs no closer look. */
const LEGIBLE = 1.5;
const DRAG = 6;
/** In pixels: room for a bearing's arrow at the window's edge. */
const MARGIN = 11;

class Camera {
  /** @type {HTMLElement | undefined} */
  #port;
  /** @type {Box} */
  #box = [0, 0, 1, 1];
  /** @type {Point | null} */
  #subject = null;
  /** The player's own zoom, which stands until the subject comes or goes. @type {number | null} */
  #chosen = null;
  #pinch = 0;
  #dragged = 0;
  /** The player has looked elsewhere since the subject last moved. */
  #wandered = false;
  /** The window changes size with the dock, which must not undo the player's panning. */
  #resizes = new ResizeObserver(() => (this.#wandered ? this.#resize() : this.#follow()));

  /** Props for the element that scrolls. @param {Box} box @param {Point | null} subject */
  frame(box, subject) {
    return {
      after: (/** @type {HTMLElement} */ port) => {
        this.#show(port, box, subject);
        this.#pinBearings();
      },
      onscroll: () => this.#pinBearings(),
      onwheel: (/** @type {WheelEvent} */ event) => {
        this.#wandered = true;
        if (!event.ctrlKey) return;
        event.preventDefault();
        this.zoom(Math.exp(-event.deltaY / 200), [event.clientX, event.clientY]);
      },
      onpointerdown: () => {
        this.#dragged = 0;
        this.#pinch = 0;
      },
      onpointermove: (/** @type {PointerEvent} */ event) => this.#drag(event),
    };
  }

  /** @param {number} factor @param {Point} [about] On the screen: the point that stays still. */
  zoom(factor, about) {
    if (!this.#port) return;
    this.#wandered = true;
    const port = this.#port.getBoundingClientRect();
    const [x, y] = about ?? [port.x + port.width / 2, port.y + port.height / 2];
    const before = this.#drawing.getBoundingClientRect();
    this.#chosen = Math.min(CLOSEST, Math.max(this.#whole, this.#scale * factor));
    this.#resize();
    const after = this.#drawing.getBoundingClientRect();
    const grown = after.width / before.width;
    this.#port.scrollBy(after.x + (x - before.x) * grown - x, after.y + (y - before.y) * grown - y);
  }

  showWhole() {
    this.#chosen = 0;
    this.#resize();
  }

  showSubject() {
    this.#chosen = CLOSE;
    this.#follow();
  }

  get #drawing() {
    return /** @type {SVGElement} */ (this.#port?.firstElementChild);
  }

  get #whole() {
    const { width, height } = /** @type {HTMLElement} */ (this.#port).getBoundingClientRect();
    return Math.min((width - 1) / this.#box[2], (height - 1) / this.#box[3]);
  }

  get #scale() {
    const whole = this.#whole;
    return Math.max(whole, this.#chosen ?? (this.#subject && whole < LEGIBLE ? CLOSE : 0));
  }

  /** @param {HTMLElement} port @param {Box} box @param {Point | null} subject */
  #show(port, box, subject) {
    if (port === this.#port && `${box}/${subject}` === `${this.#box}/${this.#subject}`) return;
    if (port !== this.#port) {
      this.#resizes.disconnect();
      this.#resizes.observe(port);
      // Browsers on computers lack the `ontouch...` properties, even with a touch screen.
      port.addEventListener("touchmove", (event) => this.#pinched(event), { passive: false });
    }
    const stepped = port === this.#port && subject && this.#subject;
    if (!stepped) this.#chosen = null;
    [this.#port, this.#box, this.#subject] = [port, box, subject];
    this.#follow(Boolean(stepped));
  }

  #resize() {
    const scale = this.#scale;
    this.#drawing.style.setProperty("width", `${this.#box[2] * scale}px`);
    this.#drawing.style.setProperty("height", `${this.#box[3] * scale}px`);
    this.#pinBearings();
    return scale;
  }

  /** Put each bearing where the line from the window's middle to its hex meets the edge. */
  #pinBearings() {
    const port = /** @type {HTMLElement} */ (this.#port);
    const [frame, drawing] = [port.getBoundingClientRect(), this.#drawing.getBoundingClientRect()];
    const scale = drawing.width / this.#box[2];
    const half = [frame.width / 2, frame.height / 2];
    const news = port.parentElement?.querySelector(".news")?.clientHeight ?? 0;
    const origin = [drawing.x - frame.x - half[0], drawing.y - frame.y - half[1]];
    for (const post of port.parentElement?.querySelectorAll("span[data-at]") ?? []) {
      if (!(post instanceof HTMLElement)) continue;
      const at = `${post.dataset.at}`.split(",").map(Number);
      const [x, y] = at.map((part, axis) => origin[axis] + (part - this.#box[axis]) * scale);
      post.hidden = Math.abs(x) < half[0] && y < half[1] && y > news - half[1];
      if (post.hidden) continue;
      const reach = Math.min(
        1,
        (half[0] - post.offsetWidth / 2 - MARGIN) / Math.abs(x),
        (half[1] - post.offsetHeight / 2 - MARGIN) / Math.abs(y),
      );
      const belowNews = news + post.offsetHeight / 2 + MARGIN + 4;
      post.style.setProperty("left", `${half[0] + x * reach}px`);
      post.style.setProperty("top", `${Math.max(half[1] + y * reach, belowNews)}px`);
      post.style.setProperty("--angle", `${Math.atan2(y, x)}rad`);
    }
  }

  #follow(glide = false) {
    if (!this.#port) return;
    this.#wandered = false;
    const scale = this.#resize();
    if (!this.#subject) return;
    const [x, y] = this.#subject.map((part, axis) => (part - this.#box[axis]) * scale);
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#port.scrollTo({
      left: x - this.#port.clientWidth / 2,
      top: y - this.#port.clientHeight / 2,
      behavior: glide && !calm ? "smooth" : "instant",
    });
  }

  /** @param {TouchEvent} event */
  #pinched(event) {
    this.#wandered = true;
    if (event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [one, other] = [event.touches[0], event.touches[1]];
    const apart = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    const between = /** @type {Point} */ ([
      (one.clientX + other.clientX) / 2,
      (one.clientY + other.clientY) / 2,
    ]);
    if (this.#pinch) this.zoom(apart / this.#pinch, between);
    this.#pinch = apart;
  }

  /** @param {PointerEvent} event */
  #drag({ pointerType, pointerId, buttons, movementX, movementY }) {
    if (pointerType !== "mouse" || buttons !== 1) return;
    this.#dragged += Math.abs(movementX) + Math.abs(movementY);
    if (this.#dragged < DRAG) return;
    this.#wandered = true;
    // With the pointer captured, letting go is not a click on whatever hex lies under it.
    this.#port?.setPointerCapture(pointerId);
    this.#port?.scrollBy(-movementX, -movementY);
  }
}

/** @param {import("./types.js").Scene} scene */
export const cameraOf = (scene) => scene.remember("camera", () => new Camera());
