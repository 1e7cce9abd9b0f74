export { formatPack } from "./format.ts";
export { cardsOfBook } from "./journey.ts";
export { extendedBy, extendedId, readPack } from "./read.ts";
export { ONLY_FOR, type Pack, type PackPackage, packCardsSchema, packSchema, THE_JOURNEY } from "./schema.ts";
export { namesInPack, readPackSource } from "./source.ts";
export { type Remark, stackJourney, stackWorld } from "./stack.ts";
export { starterPack } from "./starter.ts";
export { withCards, withPlacing } from "./world.ts";
