/**
 * Puts each bubble as near to its speaker's portrait as it can be while covering no other bubble
 * and no player. It measures the page, so it works with any game's board.
 *
 * @typedef {{ portrait: DOMRect, plate: DOMRect[] }} Speaker
 */

const GAP = 6;
const PLAYERS = '.board :is(.plate[data-ref^="seat:"], .roster > li, .tv-invitation [data-seat])';

addEventListener("resize", placeBubbles);
addEventListener("scroll", placeBubbles, true);

/** Places are known only once the rest of the page is drawn. */
export function placeBubbles() {
  queueMicrotask(() => {
    const remarks = all(".remark");
    const [board] = all(".board");
    if (!remarks.length || !board) return;
    const bounds = board.getBoundingClientRect();
    const speakers = speakersIn(bounds);
    for (const remark of remarks) {
      remark.hidden = false;
      remark.toggleAttribute("data-adrift", !speakers.has(remark.dataset.speaker));
    }
    if (arrange(remarks, speakers, bounds)) return;
    // A crowd spills over the board's edges. If there is still no room, the oldest give way.
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    while (!arrange(remarks, speakers, screen)) remarks.shift()?.toggleAttribute("hidden", true);
  });
}

/** @param {string} selector @param {ParentNode} root @returns {HTMLElement[]} */
const all = (selector, root = document) =>
  /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** @param {Element} element */
const boxOf = (element) => element.getBoundingClientRect();

/** Those whose portraits are in sight, by seat. @param {DOMRect} bounds */
function speakersIn(bounds) {
  /** @type {Map<string | undefined, Speaker>} */
  const speakers = new Map();
  for (const place of all(PLAYERS)) {
    const seat = place.dataset.seat ?? place.dataset.ref?.slice("seat:".length);
    const portrait = boxOf(place.querySelector(".token") ?? place);
    const { x, y } = middleOf(portrait);
    const top = document.elementFromPoint(x, y);
    const inSight = overlap(portrait, bounds) && (place.contains(top) || top?.contains(place));
    if (!inSight || speakers.has(seat)) continue;
    // A row of a list, or a plate that holds a whole tableau, has room for a bubble on it.
    const roomy = boxOf(place).width > bounds.width * 0.4;
    const plate = roomy ? [portrait, ...all(".name", place).map(boxOf)] : [boxOf(place)];
    speakers.set(seat, { portrait, plate });
  }
  return speakers;
}

/** @param {HTMLElement[]} remarks @param {Map<string | undefined, Speaker>} speakers
 * @param {DOMRect} bounds @returns {boolean} Whether all found a place. */
function arrange(remarks, speakers, bounds) {
  const taken = all(".saying .talk").map(boxOf);
  const plates = [...speakers.values()].flatMap(({ plate }) => plate);
  const topEdge = new DOMRect(middleOf(bounds).x, bounds.y, 0, 0);
  return remarks.every((remark) => {
    const speaker = speakers.get(remark.dataset.speaker);
    const portrait = speaker?.portrait;
    if (portrait && remark.matches(".reaction")) {
      const { x, y } = middleOf(portrait);
      const size = Math.max(portrait.width * 1.25, 44);
      const { left, top } = within(bounds, new DOMRect(x - size / 2, y - size / 2, size, size), 0);
      setPixels(remark, { left, top, size });
      return true;
    }
    const [{ offsetWidth: width, offsetHeight: height }] = all(".bubble", remark);
    const clearOf = (/** @type {DOMRect[]} */ obstacles) =>
      nearestSpot(portrait ?? topEdge, width, height, bounds, obstacles);
    const spot = clearOf([...taken, ...plates]) ?? (remarks.length === 1 ? clearOf(taken) : null);
    if (!spot) return false;
    taken.push(spot);
    setPixels(remark, { left: spot.left, top: spot.top });
    pointTail(remark, spot, speaker);
    return true;
  });
}

/** The best spot is in line with the target or against an obstacle, so only those are tried.
 * @param {DOMRect} target @param {number} width @param {number} height @param {DOMRect} bounds
 * @param {DOMRect[]} obstacles */
function nearestSpot(target, width, height, bounds, obstacles) {
  const aim = middleOf(target);
  const xs = obstacles.flatMap(({ left, right }) => [left - GAP - width, right + GAP]);
  const ys = obstacles.flatMap(({ top, bottom }) => [top - GAP - height, bottom + GAP]);
  const cost = (/** @type {DOMRect} */ spot) =>
    distance(aim, nearestPoint(spot, aim)) + distance(aim, middleOf(spot)) / 10;
  return [...new Set([aim.x - width / 2, ...xs])]
    .flatMap((x) => [...new Set([aim.y - height / 2, ...ys])].map((y) => [x, y]))
    .map(([x, y]) => within(bounds, new DOMRect(x, y, width, height), GAP))
    .filter((spot) => !obstacles.some((obstacle) => overlap(spot, obstacle)))
    .sort((a, b) => cost(a) - cost(b))
    .at(0);
}

/** A bubble has a tail only while it is next to its speaker. A long one would cross the others.
 * @param {HTMLElement} remark @param {DOMRect} spot @param {Speaker | undefined} speaker */
function pointTail(remark, spot, speaker) {
  delete remark.dataset.tail;
  if (!speaker) return;
  const face = middleOf(speaker.portrait);
  const edge = nearestPoint(spot, face);
  const tips = speaker.plate.map((part) => nearestPoint(part, edge));
  if (!tips.some((tip) => distance(edge, tip) <= GAP + 1)) return;
  const aboveOrBelow = edge.y !== face.y && tips.some(({ x }) => x === edge.x);
  const inner = nearestPoint(spot, face, spot.height / 3);
  remark.dataset.tail = "";
  setPixels(remark, {
    "tail-x": aboveOrBelow ? inner.x : edge.x,
    "tail-y": aboveOrBelow ? edge.y : inner.y,
  });
}

/** @param {HTMLElement} element @param {Record<string, number>} lengths */
function setPixels(element, lengths) {
  for (const [name, length] of Object.entries(lengths))
    element.style.setProperty(`--${name}`, `${length}px`);
}

/** @type {(least: number, value: number, most: number) => number} */
const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

/** @param {DOMRect} bounds @param {DOMRect} box @param {number} margin */
const within = (bounds, { x, y, width, height }, margin) =>
  new DOMRect(
    clamp(bounds.left + margin, x, bounds.right - margin - width),
    clamp(bounds.top + margin, y, bounds.bottom - margin - height),
    width,
    height,
  );

/** @param {DOMRect} box @param {DOMPoint} point */
const nearestPoint = ({ left, right, top, bottom }, { x, y }, inset = 0) =>
  new DOMPoint(clamp(left + inset, x, right - inset), clamp(top + inset, y, bottom - inset));

/** @param {DOMRect} box */
const middleOf = ({ x, y, width, height }) => new DOMPoint(x + width / 2, y + height / 2);

/** @param {DOMPoint} a @param {DOMPoint} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {DOMRect} a @param {DOMRect} b */
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
