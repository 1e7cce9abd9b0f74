// A file of its own, so that the parser is fetched only when a replay or a link is opened.
export { parseJson } from "@walkers-wake/worlds";
