export { buildMappedSite, buildSite, siteProblems, writeSite } from "./build.ts";
export type { Site } from "./files.ts";
export { FLOOR } from "./floor.ts";
export { type Routes, serveSite } from "./serve.ts";
