/** How much room there is, for the parts that show fewer things in less of it.
 * @import { Scene } from "../types.js"
 * @typedef {"small" | "tall" | "side" | "roomy"} Room */

import { redraw } from "../../../core/dom.js";

/** What `read` last said of an element, and the `after` that keeps it current.
 * @template T @param {Scene} scene @param {string} name @param {T} guess
 * @param {(element: Element) => T} read */
function gauge(scene, name, guess, read) {
  return scene.remember(`gauge:${name}`, () => {
    /** @type {Element | undefined} */
    let watched;
    const observer = new ResizeObserver(([{ target }]) => {
      const value = target.isConnected ? read(target) : own.value;
      if (JSON.stringify(value) === JSON.stringify(own.value)) return;
      own.value = value;
      redraw();
    });
    const own = {
      value: guess,
      after(/** @type {Element} */ element) {
        if (element === watched) return;
        watched = element;
        observer.disconnect();
        observer.observe(element);
      },
    };
    return own;
  });
}

/** The style sheet says which room it is. @param {Scene} scene */
export const roomGauge = (scene) =>
  gauge(scene, "room", /** @type {Room} */ ("tall"), (frame) => {
    const style = getComputedStyle(/** @type {Element} */ (frame.firstElementChild));
    return /** @type {Room} */ (style.getPropertyValue("--room").trim() || "tall");
  });

/** @param {Scene} scene */
export const roomOf = (scene) => roomGauge(scene).value;

/** @param {Scene} scene */
export const isUpright = (scene) => ["small", "tall"].includes(roomOf(scene));

/** A box's size in rem. @param {Scene} scene @param {string} name */
export const boxGauge = (scene, name) =>
  gauge(scene, name, { width: 21, height: 14 }, ({ clientWidth, clientHeight }) => {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    return { width: clientWidth / rem, height: clientHeight / rem };
  });
