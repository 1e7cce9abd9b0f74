export { ASSETS_FOLDER, buildSite, type Site, writeSite } from "./build.ts";
export { serveSite } from "./serve.ts";
