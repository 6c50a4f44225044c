/** Whatever has `data-explain` tells what it is on hover, focus and tap. Its first line is a title. */

const GAP = 8;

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
    tip.replaceChildren(heading, lines.join("\n"));
    (owner.closest("dialog") ?? document.body).append(tip);
    const box = owner.getBoundingClientRect();
    const centred = box.left + box.width / 2 - tip.offsetWidth / 2;
    const above = box.top - tip.offsetHeight - GAP;
    tip.style.left = `${Math.max(GAP, Math.min(innerWidth - tip.offsetWidth - GAP, centred))}px`;
    tip.style.top = `${above > GAP ? above : box.bottom + GAP}px`;
  }

  addEventListener("pointerover", (event) => event.pointerType === "mouse" && show(event.target));
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.matches(":focus-visible")) show(target);
  });
  addEventListener("focusout", () => show(null));
  // A tap that chooses something is explained in the dock, where it hides nothing.
  addEventListener(
    "click",
    ({ target }) => show(target instanceof Element && target.closest(".choosable") ? null : target),
    true,
  );
  addEventListener("scroll", () => !document.querySelector(":focus-visible") && show(null), true);
  addEventListener("keydown", (event) => event.key === "Escape" && show(null));
}
