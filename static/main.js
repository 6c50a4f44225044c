/** Loads the one page that this address needs. */

import { h, mount } from "./core/dom.js";
import { watchForExplanations } from "./core/explain.js";
import { failure } from "./core/frame.js";

const [, section, id] = location.pathname.split("/");

watchForExplanations();
try {
  if (section === "t") await (await import("./table/page.js")).open(id);
  else if (section === "replay") await (await import("./replay/page.js")).open(id);
  else if (section === "me") await (await import("./lobby/guest.js")).open();
  else await (await import("./lobby/page.js")).open();
} catch (error) {
  mount(() => h("div", {}, failure(error)));
}
