export { type Simulation, simulate } from "./pool.ts";
export { simulateWithBar } from "./progress.ts";
export { percent } from "./report.ts";
export { printGrid } from "./text.ts";
