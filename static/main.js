/** Loads the one page that this address needs. */

import { here } from "./core/address.js";
import { h, mount } from "./core/dom.js";
import { watchForExplanations } from "./core/explain.js";
import { failure } from "./core/site.js";
import { watchThePointer } from "./core/steady.js";

const [, section, id, part] = here().split("/");

function pageHere() {
  if (section === "t") return part === "tv" ? import("./tv/page.js") : import("./table/page.js");
  if (section === "g") return import("./group/page.js");
  if (section === "replay") return import("./replay/page.js");
  if (section === "story") return import("./story/book.js");
  return section === "me" ? import("./lobby/guest.js") : import("./lobby/page.js");
}

// Back brings a page out of memory as it was, though its guest and its tables may have changed.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

if (!document.documentElement.hasAttribute("data-too-old")) {
  watchForExplanations();
  watchThePointer();
  pageHere()
    .then((page) => page.open(id))
    .catch((error) => mount(() => h("div", {}, failure(error))));
}
