/**
 * Keeps the story at its last line. It grows and shrinks with the scene, which also leaves it
 * short of its end, so only a scroll upwards counts as the reader looking back.
 */

const NEAR_THE_END = 40;

/** @type {Element | null} */
let followed = null;
let lookingBack = false;
let lastTop = 0;

/** @param {Element} page */
function follow(page) {
  if (!lookingBack) page.scrollTop = page.scrollHeight;
  lastTop = page.scrollTop;
}

const resizes = new ResizeObserver(([{ target }]) => follow(target));

/** @type {import("../../core/dom.js").Props} */
export const followsItsEnd = {
  onscroll: (/** @type {{ target: Element }} */ { target }) => {
    const { scrollTop, scrollHeight, clientHeight } = target;
    if (scrollHeight - scrollTop - clientHeight <= NEAR_THE_END) lookingBack = false;
    else if (scrollTop < lastTop) lookingBack = true;
    lastTop = scrollTop;
  },
  after: (/** @type {Element} */ page) => {
    if (page !== followed) {
      resizes.disconnect();
      resizes.observe(page);
      followed = page;
      lookingBack = false;
    }
    // The rest of the page is drawn after this, and only then is the story's height known.
    queueMicrotask(() => follow(page));
  },
};
