/**
 * Whatever has `data-explain` tells what it is on hover, focus, tap and hold. Its first line is a
 * title, and a card comes up with its picture.
 */

import { termsIn } from "./terms.js";

const GAP = 8;
const MOST_TERMS = 2;
const HOLD_MS = 400;
/** In pixels: a finger that goes further than this is dragging, not holding. */
const WOBBLE = 10;

export function watchForExplanations() {
  const tip = Object.assign(document.createElement("div"), {
    className: "explanation",
    hidden: true,
  });
  tip.role = "tooltip";
  document.body.append(tip);

  /** @param {EventTarget | null} target */
  function show(target) {
    const owner = target instanceof Element ? target.closest("[data-explain]") : null;
    tip.hidden = !owner;
    if (!owner) return;
    const [title, ...lines] = (owner.getAttribute("data-explain") ?? "").split("\n");
    const heading = Object.assign(document.createElement("strong"), { textContent: title });
    const picture = owner.querySelector(".picture")?.cloneNode(true) ?? "";
    // Nothing in here can be tapped, so a card's terms are explained under it.
    const terms = picture ? termsIn(lines.join(" ")).slice(0, MOST_TERMS) : [];
    const footnotes = terms.map((term) =>
      Object.assign(document.createElement("small"), { textContent: term.replace("\n", ": ") }),
    );
    tip.replaceChildren(picture, heading, lines.join("\n"), ...footnotes);
    (owner.closest("dialog") ?? document.body).append(tip);
    place(tip, owner.getBoundingClientRect());
  }

  let [holding, held] = [0, false];
  let from = { x: 0, y: 0 };
  addEventListener("pointermove", ({ x, y }) => {
    if (Math.hypot(x - from.x, y - from.y) > WOBBLE) clearTimeout(holding);
  });
  addEventListener("pointerdown", ({ pointerType, target, x, y }) => {
    [held, from] = [false, { x, y }];
    clearTimeout(holding);
    if (pointerType === "mouse") return;
    holding = setTimeout(() => {
      show(target);
      held = !tip.hidden;
    }, HOLD_MS);
  });
  for (const end of ["pointerup", "pointercancel"])
    addEventListener(end, () => clearTimeout(holding));
  addEventListener("contextmenu", (event) => held && event.preventDefault());
  const hovers = matchMedia("(hover: hover)");
  addEventListener("pointerover", ({ pointerType, target }) => {
    if (pointerType === "mouse" && hovers.matches) show(target);
  });
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.matches(":focus-visible")) show(target);
  });
  addEventListener("focusout", () => held || show(null));
  addEventListener(
    "click",
    (event) => {
      const { target } = event;
      // Holding only reads. A tap that chooses is explained on the table, where it hides nothing.
      if (held) event.stopPropagation();
      else show(target instanceof Element && target.closest(".choosable") ? null : target);
      held = false;
    },
    true,
  );
  addEventListener("scroll", () => !document.querySelector(":focus-visible") && show(null), true);
  addEventListener("keydown", (event) => event.key === "Escape" && show(null));
}

/** Above its owner if there is room, then below, and otherwise beside it.
 * @param {HTMLElement} tip @param {DOMRect} box */
function place(tip, box) {
  const { offsetWidth: width, offsetHeight: height } = tip;
  const top = [box.top - height - GAP, box.bottom + GAP].find(
    (y) => y >= GAP && y + height <= innerHeight - GAP,
  );
  const beside = box.left > innerWidth / 2 ? box.left - width - GAP : box.right + GAP;
  const left = top === undefined ? beside : box.left + (box.width - width) / 2;
  tip.style.left = `${Math.max(GAP, Math.min(innerWidth - width - GAP, left))}px`;
  tip.style.top = `${top ?? Math.max(GAP, (innerHeight - height) / 2)}px`;
}
