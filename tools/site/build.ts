import { join } from "node:path";
import { buildSite, writeSite } from "@walkers-wake/web/site";

const site = await buildSite(undefined, false, true);
await writeSite(site, join(import.meta.dir, "../../dist"));
console.log(`Wrote ${site.size} files to dist/`);
