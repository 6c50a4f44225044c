/** What the board of a story game is made with. docs/tables.md describes each piece. */

export { storyBox } from "./box.js";
export { correctButton } from "./correcting.js";
export { storyFeed } from "./feed.js";

export { passageFor } from "./stand-ins.js";
