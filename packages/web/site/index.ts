export { ASSETS_FOLDER, buildSite, siteProblems, writeSite } from "./build.ts";
export type { Site } from "./files.ts";
export { type Routes, serveSite } from "./serve.ts";
