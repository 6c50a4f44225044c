// What is wrong with the page's layout, as a list of sentences. `screens.py` runs this in the page.
({ leastType, seats, root = ".table" }) => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const called = (element) =>
    `${element.dataset.ref ?? element.className} “${element.textContent.slice(0, 30)}”`;
  const inside = (a, b) =>
    a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  const overlap = (a, b, slack) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);

  // Every word asks the same of its ancestors, and nothing changes while this runs.
  function once(ask) {
    const answers = new Map();
    return (element) => {
      if (!answers.has(element)) answers.set(element, ask(element));
      return answers.get(element);
    };
  }
  const box = once((element) => element.getBoundingClientRect());
  const lineage = once((element) =>
    element && element !== document.body ? [element, ...lineage(element.parentElement)] : [],
  );
  // What is kept for screen readers alone is clipped away whole.
  const hides = once((element) => getComputedStyle(element).clipPath === "inset(50%)" || element.matches(".finale + *"));
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !lineage(element).some(hides);

  // A pane that scrolls on purpose can take the keyboard's focus.
  const scrolls = once(
    (element) => getComputedStyle(element).overflowY === "auto" && element.matches("[tabindex='0'], :has(> .finale)"),
  );
  const clips = once((element) => getComputedStyle(element).overflowX !== "visible");

  const choices = all(".choosable, .option, .stepper > :not(small), [data-kind], .confirm, .carry-on");
  const plates = all(".plate[data-ref^='seat:']");
  if (new Set(plates.map((plate) => plate.dataset.ref)).size !== seats)
    faults.push(`${plates.length} of ${seats} players are shown`);
  if (root === ".table" && !all(".status").some((status) => status.textContent)) faults.push("There is no status");
  for (const element of [...all(".status"), ...plates, ...choices]) {
    const own = box(element);
    const frames = [screen, ...lineage(element.parentElement).filter(clips).map(box)];
    if (!frames.every((frame) => inside(own, frame))) faults.push(`${called(element)} is out of sight`);
    else if (getComputedStyle(element).pointerEvents !== "none") {
      const points = [0.2, 0.5, 0.8].map((part) => [own.x + own.width * part, own.y + own.height * part]);
      const cover = points.map((point) => document.elementFromPoint(...point)).find((top) => !element.contains(top));
      if (cover) faults.push(`${called(element)} is covered by ${called(cover)}`);
    }
  }

  const regions = all(".players, .stage, .frame .ticker, .mine:not(.status), .dock, .top-bar");
  for (const portrait of all(".stage .token").filter((one) => !lineage(one).some(scrolls))) {
    if (!inside(box(portrait), box(portrait.closest(".stage")))) faults.push(`${called(portrait)} is off the stage`);
  }
  for (const region of regions) {
    for (const other of regions.slice(regions.indexOf(region) + 1))
      if (overlap(box(region), box(other), 1)) faults.push(`${called(region)} covers ${called(other)}`);
  }

  // During a show, a tap on a piece goes to the stage's cover, and skips.
  const takesTaps = (element) => {
    const { x, y, width, height } = box(element);
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return getComputedStyle(element).pointerEvents !== "none" && !top?.matches(".showing .stage");
  };
  for (const target of all(`${root} :is(button, a, input, select)`)) {
    const { width, height } = box(target);
    if (Math.min(width, height) < 43.5 && takesTaps(target))
      faults.push(`${called(target)} is only ${Math.round(width)} by ${Math.round(height)}`);
  }

  const speaks = (node) =>
    node instanceof Element
      ? node.ariaHidden !== "true" &&
        getComputedStyle(node).display !== "none" &&
        Boolean(node.ariaLabel || node.title || node.alt || [...node.childNodes].some(speaks))
      : node.textContent.trim() !== "";
  for (const button of all(`${root} button`)) if (!speaks(button)) faults.push(`${called(button)} has no name`);

  const words = [];
  const range = new Range();
  const walker = document.createTreeWalker(document.querySelector(root), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const owner = node.parentElement;
    if (!node.data.trim() || owner.closest("option") || !isShown(owner)) continue;
    const size = Number.parseFloat(getComputedStyle(owner).fontSize);
    if (size < leastType - 0.05) faults.push(`“${node.data}” is ${size} px`);
    const family = lineage(owner);
    const pane = family.findIndex(scrolls);
    const pinned = owner.closest(".stamp");
    const bounds = (pane < 0 ? family : family.slice(0, pane)).filter(
      (one) => clips(one) || regions.includes(one) || one.matches("button"),
    );
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const parts = [...range.getClientRects()].filter((part) => part.width);
      if (!parts.length) continue;
      // A line's box is taller than its letters.
      const { x, y, width, height } = parts[0];
      const ink = new DOMRect(x, y + height * 0.2, width, height * 0.6);
      if (parts.length > 1) faults.push(`“${word}” is broken`);
      else if (!pinned && !bounds.every((bound) => inside(ink, box(bound))))
        faults.push(`“${word}” is cut, in ${called(owner)}`);
      if (!pinned && pane < 0) words.push({ word, ink });
    }
  }
  words.forEach(({ word, ink }, n) => {
    const other = words.slice(n + 1).find((one) => overlap(ink, one.ink, 1.5));
    if (other) faults.push(`“${word}” runs into “${other.word}”`);
  });

  const bars = all(".top-bar, .dock:not(:has(.banner))").map(box);
  const share = bars.reduce((sum, bar) => sum + bar.width * bar.height, 0) / innerWidth / innerHeight;
  if (Math.min(innerWidth, innerHeight) < 500 && share > 0.2)
    faults.push(`The header and the action bar take ${Math.round(share * 100)}%`);
  return [...new Set(faults)];
};
