export { ASSETS_FOLDER, buildSite, type Site, siteProblems, writeSite } from "./build.ts";
export { type Routes, serveSite } from "./serve.ts";
