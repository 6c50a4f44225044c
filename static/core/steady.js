/** A control that acts at once ignores the finger that it has just appeared under. */

const MOMENT_MS = 450;
/** For this long after a tap, the finger is taken to be where it was. */
const LINGERS_MS = 1000;

const pointer = { x: -1, y: -1, touch: false, at: 0 };
/** What each control was for when it was last drawn. @type {WeakMap<Element, string>} */
const purposes = new WeakMap();

export function watchThePointer() {
  const note = (/** @type {PointerEvent} */ { clientX: x, clientY: y, pointerType }) =>
    Object.assign(pointer, { x, y, touch: pointerType !== "mouse", at: Date.now() });
  const ignore = (/** @type {Event} */ event) => {
    if (event.target instanceof Element && event.target.closest("[data-unready]"))
      event.stopPropagation();
  };
  addEventListener("pointermove", note, true);
  addEventListener("pointerup", note, true);
  addEventListener("click", ignore, true);
  // A key that is held down must not press one control after another.
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}

/** A control's `after`. @param {string} purpose When this changes, the control counts as new. */
export const steady = (purpose) => (/** @type {HTMLElement} */ control) => {
  if (purposes.get(control) === purpose) return;
  purposes.set(control, purpose);
  // Its place is known only once the rest of the page is drawn.
  queueMicrotask(() => {
    if (control.ariaDisabled === "true" || !isUnderAFinger(control)) return;
    control.dataset.unready = purpose;
    setTimeout(() => {
      if (control.dataset.unready === purpose) delete control.dataset.unready;
    }, MOMENT_MS);
  });
};

/** A finger that has left the glass could be on its way to anywhere. @param {Element} control */
function isUnderAFinger(control) {
  const { x, y, touch, at } = pointer;
  if (control.matches(":focus-visible") || (touch && Date.now() - at > LINGERS_MS)) return true;
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const slack = touch ? 16 : 0;
  return x >= left - slack && x <= right + slack && y >= top - slack && y <= bottom + slack;
}
