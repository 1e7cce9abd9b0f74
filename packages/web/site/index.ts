export { ASSETS_FOLDER, buildSite, type Site, siteProblems, writeSite } from "./build.ts";
export { serveSite } from "./serve.ts";
