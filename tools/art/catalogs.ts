import { join } from "node:path";
import type { Catalog } from "./artwork";

const files = [...new Bun.Glob("**/catalog.ts").scanSync(import.meta.dir)].sort();
const modules: Record<string, Catalog>[] = await Promise.all(files.map((file) => import(join(import.meta.dir, file))));

/** A folder's pictures are drawn if it has a `catalog.ts`, which exports its catalog and nothing else. */
export const CATALOGS: Catalog[] = modules.flatMap((module) => Object.values(module));
