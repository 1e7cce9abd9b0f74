export { type PlayJourneys, withJourneyThreads } from "./journey/pool.ts";
export type { Simulation } from "./pool.ts";
export { simulateWithBar } from "./progress.ts";
export { percent, points } from "./report.ts";
export { printGrid } from "./text.ts";
