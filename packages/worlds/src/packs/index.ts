export { formatPack } from "./format.ts";
export { cardsOfBook } from "./journey.ts";
export { extendedBy, extendedId, readPack } from "./read.ts";
export { type Pack, type PackPackage, packSchema, THE_JOURNEY } from "./schema.ts";
export { type Remark, stackJourney, stackWorld } from "./stack.ts";
export { starterPack } from "./starter.ts";
export { withCards } from "./world.ts";
