import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Site } from "@walkers-wake/web/site";
import { checkScript } from "./scripts.ts";
import { checkStyles } from "./styles.ts";

export interface Use {
  readonly feature: string;
  /** The file of the site. */
  readonly file: string;
  /** The library that it came from, or else the path of its source or of the file. */
  readonly source: string;
}

async function usesIn(site: Site, file: string, text: string): Promise<Use[]> {
  if (file.endsWith(".css")) return checkStyles(text).map(({ feature }) => ({ feature, file, source: "styles" }));
  const map = new TraceMap((await site.get(`${file}.map`)?.text()) ?? "");
  return checkScript(text).map(({ feature, line, column }) => {
    const path = originalPositionFor(map, { line, column }).source?.replaceAll("\\", "/") ?? file;
    const library = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1];
    return { feature, file, source: library ?? path.replace(/^(\.\.\/)*(packages\/)?/, "") };
  });
}

/** Every use, in a site that was built with source maps, of something that the oldest browsers lack. */
export async function findUses(site: Site): Promise<Use[]> {
  const code = [...site].filter(([file]) => /\.(js|css)$/.test(file));
  return (await Promise.all(code.map(async ([file, blob]) => usesIn(site, file, await blob.text())))).flat();
}
