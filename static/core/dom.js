/**
 * A small keyed DOM updater. An element that stays keeps its focus, scroll and typed text.
 * A node that is the very object drawn last time is skipped, with all that is in it.
 * Strings only ever become text nodes and attribute values, never markup.
 *
 * @typedef {Record<string, any>} Props Attributes and `on...` listeners, plus `key`, `class` (a
 *   list may hold falsy items), `vars` (CSS variables), `after` (called with the element) and
 *   `rescue` (given an error in drawing the children, it returns what to draw instead).
 * @typedef {{ tag: string, props: Props, children: Child[] }} VNode
 * @typedef {VNode | string | number | boolean | null | undefined | Child[]} Child
 * @typedef {{ node: any, tag: string, from?: VNode | string, kids: Map<string, Drawn> }} Drawn
 */

const SVG = "http://www.w3.org/2000/svg";
const LIVE_PROPERTIES = new Set(["checked", "selected", "value"]);
const NOT_DRAWN = new Set(["key", "after", "rescue"]);

/** @type {(tag: string, props?: Props, ...children: Child[]) => VNode} */
export const h = (tag, props = {}, ...children) => ({ tag, props, children });

const BLANK = h("");

/** For what looks the same every time, such as a card's picture, so that updates skip it.
 * @template {object} Thing @template Look @param {(thing: Thing) => Look} draw */
export function drawnOnce(draw) {
  const looks = new WeakMap();
  return /** @returns {Look} */ (/** @type {Thing} */ thing) => {
    if (!looks.has(thing)) looks.set(thing, draw(thing));
    return looks.get(thing);
  };
}

/** @type {Map<Element, { draw: () => Child, kids: Map<string, Drawn> }>} */
const roots = new Map();
let scheduled = false;

/** Keep an element showing what `draw` returns. @param {() => Child} draw */
export function mount(draw, root = /** @type {Element} */ (document.getElementById("page"))) {
  roots.set(root, { draw, kids: roots.get(root)?.kids ?? new Map() });
  redraw();
}

/** @param {Element} root */
export function unmount(root) {
  roots.delete(root);
  root.remove();
}

export function redraw() {
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    for (const [root, mounted] of roots)
      mounted.kids = update(root, mounted.kids, [mounted.draw()]);
  });
}

/**
 * A child without a key is known by its place in the source, where absent siblings count too.
 * @param {Child[]} children @param {string} place @param {Map<string, VNode | string>} found
 */
function flatten(children, place, found) {
  children.forEach((child, index) => {
    const here = `${place}.${index}`;
    if (Array.isArray(child)) flatten(child, here, found);
    else if (typeof child === "number" || typeof child === "string") found.set(here, `${child}`);
    else if (child && child !== true) {
      const key = child.props.key === undefined ? here : `${place}:${child.props.key}`;
      found.set(found.has(key) ? here : key, child);
    }
  });
  return found;
}

/** @param {Element} parent @param {Map<string, Drawn>} old @param {Child[]} children */
function update(parent, old, children) {
  const wanted = flatten(children, "", new Map());
  if (isRearranged(parent, old)) {
    if (isAlike(old, wanted)) {
      for (const [key, child] of wanted) refresh(/** @type {Drawn} */ (old.get(key)), child);
      return old;
    }
    parent.replaceChildren();
  }
  for (const [key, drawn] of old) {
    const child = wanted.get(key);
    if (child === undefined || tagOf(child) !== drawn.tag) {
      drawn.node.remove();
      old.delete(key);
    }
  }
  /** @type {Map<string, Drawn>} */
  const kids = new Map();
  let cursor = parent.firstChild;
  for (const [key, child] of wanted) {
    const drawn = old.get(key) ?? create(parent, tagOf(child));
    if (drawn.node === cursor) cursor = drawn.node.nextSibling;
    else parent.insertBefore(drawn.node, cursor);
    refresh(drawn, child);
    kids.set(key, drawn);
  }
  return kids;
}

/** @param {VNode | string} child */
const tagOf = (child) => (typeof child === "string" ? "" : child.tag);

/** A browser's translator swaps our text nodes for its own. They may stay until our text changes.
 * @param {Element} parent @param {Map<string, Drawn>} old */
function isRearranged(parent, old) {
  for (const { node } of old.values()) if (node.parentNode !== parent) return true;
  return false;
}

/** @param {Map<string, Drawn>} old @param {Map<string, VNode | string>} wanted */
function isAlike(old, wanted) {
  const keys = [...old.keys()];
  const same = (/** @type {[string, VNode | string]} */ [key, child], /** @type {number} */ n) =>
    keys[n] === key &&
    (typeof child === "string" ? old.get(key)?.from === child : old.get(key)?.tag === child.tag);
  return old.size === wanted.size && [...wanted].every(same);
}

/** An element that is drawn once and never updated. @param {VNode} wanted @returns {HTMLElement} */
export function build(wanted) {
  const drawn = create(document.body, wanted.tag);
  refresh(drawn, wanted);
  return drawn.node;
}

/** @param {Element} parent @param {string} tag @returns {Drawn} */
function create(parent, tag) {
  const inSvg =
    tag === "svg" || (parent.namespaceURI === SVG && parent.tagName !== "foreignObject");
  const element = () => (inSvg ? document.createElementNS(SVG, tag) : document.createElement(tag));
  return { node: tag ? element() : document.createTextNode(""), tag, kids: new Map() };
}

/** @param {Drawn} drawn @param {VNode | string} wanted */
function refresh(drawn, wanted) {
  const { node, from } = drawn;
  if (from === wanted) return;
  drawn.from = wanted;
  if (typeof wanted === "string") {
    node.data = wanted;
    return;
  }
  const { props, children } = wanted;
  const old = /** @type {VNode} */ (from ?? BLANK);
  for (const name in old.props) if (!(name in props)) setProp(node, name, old.props[name]);
  for (const name in props) setProp(node, name, old.props[name], props[name]);
  try {
    if (!areTheSame(old.children, children)) drawn.kids = update(node, drawn.kids, children);
  } catch (error) {
    if (!props.rescue) throw error;
    node.replaceChildren();
    drawn.kids = update(node, new Map(), [props.rescue(error)]);
  }
  props.after?.(node);
}

/** A list may have been changed in place. @param {unknown} old @param {unknown} wanted */
const isTheSame = (old, wanted) => old === wanted && !Array.isArray(wanted);

/** @param {Child[]} old @param {Child[]} wanted */
const areTheSame = (old, wanted) =>
  old.length === wanted.length && wanted.every((child, n) => isTheSame(old[n], child));

/** @param {any} node @param {string} name @param {any} old @param {any} [value] */
function setProp(node, name, old, value) {
  if (LIVE_PROPERTIES.has(name)) setLive(node, name, value);
  else if (isTheSame(old, value) || NOT_DRAWN.has(name)) return;
  else if (name === "vars") setVariables(node, old ?? {}, value ?? {});
  else if (name === "class") setAttribute(node, name, classes(value) || null);
  else if (name.startsWith("on")) node[name] = value ? listener(value) : null;
  else setAttribute(node, name, value);
}

/** A handler that happened to return false would cancel its event.
 * @param {(event: Event) => unknown} handle */
const listener = (handle) => (/** @type {Event} */ event) => void handle(event);

/** @param {unknown} list @returns {unknown} */
const classes = (list) =>
  Array.isArray(list) ? list.map(classes).filter(Boolean).join(" ") : list;

/** @param {any} node @param {string} name @param {unknown} value */
function setLive(node, name, value) {
  const wanted = name === "value" ? String(value ?? "") : Boolean(value);
  if (node[name] !== wanted || node.tagName === "OPTION") node[name] = wanted;
}

/** @param {Element} node @param {string} name @param {unknown} value */
function setAttribute(node, name, value) {
  const aria = name.startsWith("aria-");
  if (value === undefined || value === null || (value === false && !aria)) {
    node.removeAttribute(name);
    return;
  }
  const text = value === true && !aria ? "" : String(value);
  if (node.getAttribute(name) !== text) node.setAttribute(name, text);
}

/** The content security policy forbids the `style` attribute, but not this.
 * @param {HTMLElement} node @param {Props} old @param {Props} wanted */
function setVariables(node, old, wanted) {
  for (const name of Object.keys({ ...old, ...wanted })) {
    if (old[name] !== wanted[name]) node.style.setProperty(`--${name}`, wanted[name] ?? null);
  }
}

/** The address of one of the client's files. @param {string} path */
export const asset = (path) => new URL(`../${path}`, import.meta.url).pathname;

/** @param {...string} paths */
export function loadStyles(...paths) {
  const isNew = (/** @type {string} */ path) =>
    !document.querySelector(`[rel="stylesheet"][href="${asset(path)}"]`);
  const load = (/** @type {string} */ path) =>
    new Promise((resolve) => {
      const link = Object.assign(document.createElement("link"), { rel: "stylesheet" });
      Object.assign(link, { href: asset(path), onload: resolve, onerror: resolve });
      document.head.append(link);
    });
  return Promise.all(paths.filter(isNew).map(load));
}

/** Words that are on show stay a control's name, so that voice control can call it by them.
 * @param {unknown} label @param {Child} face @returns {Props} */
export const labelled = (label, face) => ({
  [hasWords(face) ? "aria-description" : "aria-label"]: label,
});

/** @param {Child} child @returns {boolean} */
function hasWords(child) {
  if (Array.isArray(child)) return child.some(hasWords);
  if (child && typeof child === "object")
    return !child.props["aria-hidden"] && hasWords(child.children);
  return typeof child === "number" || (typeof child === "string" && child.trim() !== "");
}
