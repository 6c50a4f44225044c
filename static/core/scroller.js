/** The scroll position of a feed: at its end, or else wherever its reader has gone back to. */

const NEAR_THE_END = 40;
const NEAR_THE_TOP = 400;

export class Scroller {
  /** False while the reader is looking back. */
  following = true;
  /** @type {HTMLElement | undefined} */
  element;
  /** The line to hold still over a change, and its distance from the top edge.
   * @type {{ key: string, offset: number } | null} */
  #anchor = null;
  #lastTop = 0;
  #resizes = new ResizeObserver(() => this.settle());

  /** @param {() => void} nearTop */
  constructor(nearTop) {
    this.nearTop = nearTop;
  }

  /** @param {HTMLElement} element */
  attach(element) {
    if (element === this.element) return;
    this.#resizes.disconnect();
    this.#resizes.observe(element);
    this.element = element;
    this.following = true;
  }

  /** A list that shrinks is also left short of its end, so only a scroll upwards is looking back. */
  scrolled() {
    if (!this.element?.clientHeight) return;
    const { scrollTop, scrollHeight, clientHeight } = this.element;
    if (scrollHeight - scrollTop - clientHeight <= NEAR_THE_END) this.following = true;
    else if (scrollTop < this.#lastTop) this.following = false;
    this.#lastTop = scrollTop;
    if (scrollTop < NEAR_THE_TOP) this.nearTop();
  }

  /** Note the first line in sight, before the lines change. Safari has no scroll anchoring. */
  mark() {
    // A scroll's event comes a frame late, and a move may come first.
    if (this.element && this.element.scrollTop < this.#lastTop) this.scrolled();
    if (this.following || !this.element?.clientHeight) return;
    const lines = this.element.querySelectorAll("[data-line]");
    let [low, high] = [0, lines.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#offsetOf(lines[middle]) < 0) low = middle + 1;
      else high = middle;
    }
    const key = lines[low]?.getAttribute("data-line");
    this.#anchor = key ? { key, offset: this.#offsetOf(lines[low]) } : null;
  }

  /** Go back to the end or to the marked line, once the page is drawn. */
  settle() {
    const [element, anchor] = [this.element, this.#anchor];
    this.#anchor = null;
    if (!element?.clientHeight) return;
    const line = anchor && element.querySelector(`[data-line="${CSS.escape(anchor.key)}"]`);
    const shift = line ? Math.round(this.#offsetOf(line) - anchor.offset) : 0;
    if (this.following) element.scrollTop = element.scrollHeight;
    else if (shift) element.scrollTop += shift;
    this.#lastTop = element.scrollTop;
    if (element.scrollTop < NEAR_THE_TOP) this.nearTop();
  }

  toTop() {
    this.following = false;
    this.element?.scrollTo(0, 0);
  }

  /** @param {Element} line */
  #offsetOf(line) {
    return line.getBoundingClientRect().top - (this.element?.getBoundingClientRect().top ?? 0);
  }
}
