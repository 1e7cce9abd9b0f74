export * from "../engine";
export * from "./accents";
export * from "./effects";
export * from "./materials";
export * from "./recipe";
export * from "./stuff";
