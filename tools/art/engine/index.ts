export * from "./math";
export * from "./noise";
export * from "./points";
export * from "./scene";
export * from "./shapes";
