/** Loads the one page that this address needs. */

import { here } from "./core/address.js";
import { h, mount } from "./core/dom.js";
import { watchForExplanations } from "./core/explain.js";
import { failure } from "./core/site.js";
import { watchThePointer } from "./core/steady.js";
import { preferences } from "./core/storage.js";

const [, section, id, part] = here().split("/");

/** @returns {Promise<{ open: (id: string, part?: string) => Promise<unknown> }>} */
function pageHere() {
  if (section === "t") return part === "tv" ? import("./tv/page.js") : import("./table/page.js");
  if (section === "learn") return import("./learn/page.js");
  if (section === "rules") return import("./rules/page.js");
  if (section === "g") return import("./group/page.js");
  if (section === "replay") return import("./replay/page.js");
  if (section === "story") return import("./story/book.js");
  return section === "me" ? import("./lobby/guest.js") : import("./lobby/page.js");
}

async function openPage() {
  const [, code] = location.hash.split("#app=");
  if (code) await (await import("./alerts/install.js")).arrive(code);
  await (await pageHere()).open(id, part);
  if (preferences.get("subscription", ""))
    import("./alerts/device.js").then(({ renew }) => renew());
}

// Back brings a page out of memory as it was, though its guest and its tables may have changed.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

watchForExplanations();
watchThePointer();
openPage()
  .catch((error) => mount(() => h("div", {}, failure(error))))
  .then(() => document.getElementById("first-sight")?.remove());
