/** What the board of a story game is made with. docs/tables.md describes each piece. */

import { loadStyles } from "../core/dom.js";

export { storyBox } from "./box.js";
export { correctButton } from "./correcting.js";
export { storyFeed } from "./feed.js";

await loadStyles("story/story.css");

export { passageFor } from "./stand-ins.js";
