import { join } from "node:path";
import type { WorldEntry } from "@walkers-wake/worlds";
import { shippedSource, starterFiles } from "@walkers-wake/worlds/disk";
import { type PackageFiles, roleOf } from "@walkers-wake/worlds/package";
import type { Served } from "../src/screens/workshop/sources.ts";
import { hashedName, type Site } from "./files.ts";
import { forOldestBrowsers } from "./styles.ts";

const STYLES = join(import.meta.dir, "../../workshop/src/styles/index.css");

/** `pictures` are the site's own files, by address: a remix fetches those, so that none is in the site twice. */
async function served(files: PackageFiles, pictures: ReadonlyMap<bigint | number, string>): Promise<Blob> {
  const of = (...roles: unknown[]): [string, Uint8Array][] =>
    [...files].filter(([path]) => roles.includes(roleOf(path)));
  const source: Served = {
    texts: Object.fromEntries(of("part", "scenario").map(([path, bytes]) => [path, new TextDecoder().decode(bytes)])),
    pictures: Object.fromEntries(
      of("picture").flatMap(([path, bytes]) => {
        const url = pictures.get(Bun.hash(bytes));
        return url ? [[path, url]] : [];
      }),
    ),
  };
  return new Blob([JSON.stringify(source)], { type: "application/json" });
}

/** What the Workshop fetches beside its scripts: its style sheet, and each world as the files of a package. */
export async function workshopFiles(
  entries: readonly WorldEntry[],
  art: readonly { url: string; file: Blob }[],
): Promise<{ files: Site; urls: typeof WORKSHOP_URLS }> {
  const files = new Map<string, Blob>();
  const add = async (name: string, file: Blob): Promise<string> => {
    const url = await hashedName(name, file);
    files.set(url, file);
    return url;
  };
  const pictures = new Map(
    await Promise.all(art.map(async ({ url, file }) => [Bun.hash(await file.arrayBuffer()), url] as const)),
  );
  const sources = { "": await add("source.json", await served(starterFiles(), pictures)) } as Record<string, string>;
  for (const entry of entries)
    sources[entry.id] = await add(`source-${entry.id}.json`, await served(shippedSource(entry), pictures));
  const { outputs } = await Bun.build({ entrypoints: [STYLES] });
  const css = forOldestBrowsers((await outputs[0]?.text()) ?? "");
  return { files, urls: { sources, styles: await add("workshop.css", new Blob([css], { type: "text/css" })) } };
}
