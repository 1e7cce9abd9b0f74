import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { PackageFiles } from "../src/package/files.ts";
import type { WorldEntry } from "../src/schema/bundle.ts";
import { readFolder } from "./folder.ts";
import { BUNDLES_FOLDER, shippedFolderOf } from "./shipped-worlds.ts";

export const ASSETS_FOLDER = fileURLToPath(new URL("../../../assets", import.meta.url));
const STARTER_FOLDER = fileURLToPath(new URL("../template", import.meta.url));

type File = readonly [path: string, bytes: Uint8Array<ArrayBuffer>];

function copyOf(path: string, from: string): File[] {
  return existsSync(from) && statSync(from).isFile() ? [[path, new Uint8Array(readFileSync(from))]] : [];
}

/** The small world that a new one starts as, with its READMEs. Its id is `my-world`, and its name `My World`. */
export function starterFiles(): PackageFiles {
  const paths = readdirSync(STARTER_FOLDER, { recursive: true, encoding: "utf8" }).sort();
  return new Map(paths.flatMap((path) => copyOf(path.replaceAll("\\", "/"), join(STARTER_FOLDER, path))));
}

/** A shipped world as a package, with its files as they were written wherever they are JSON. */
export function shippedSource({ id, meta, theme, feats, assets }: WorldEntry): PackageFiles {
  const folder = shippedFolderOf(id);
  const files = folder && readFolder(folder).value?.files;
  if (files) return files;
  const printed = Object.entries({ meta, theme, feats }).map(
    ([part, data]): File => [`${part}.json`, new TextEncoder().encode(`${JSON.stringify(data, null, 2)}\n`)],
  );
  return new Map([
    ...["cards.json", "journey.json"].flatMap((path) => copyOf(path, join(BUNDLES_FOLDER, id, path))),
    ...printed,
    ...Object.entries(assets).flatMap(([key, path]) => copyOf(`assets/${key}.webp`, join(ASSETS_FOLDER, path))),
  ]);
}
