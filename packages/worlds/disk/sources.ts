import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { PackageFiles } from "../src/package/files.ts";
import type { WorldEntry } from "../src/schema/bundle.ts";
import { unbundle } from "./bundles.ts";
import { readFolder } from "./folder.ts";
import { shippedFolderOf } from "./shipped-worlds.ts";

const STARTER_FOLDER = fileURLToPath(new URL("../template", import.meta.url));

/** The small world that a new one starts as, with its READMEs. Its id is `my-world`, and its name `My World`. */
export function starterFiles(): PackageFiles {
  const paths = readdirSync(STARTER_FOLDER, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(STARTER_FOLDER, path)).isFile())
    .sort();
  return new Map(
    paths.map((path) => [path.replaceAll("\\", "/"), new Uint8Array(readFileSync(join(STARTER_FOLDER, path)))]),
  );
}

/** The files that a shipped world was read from. */
export function shippedSource({ id }: WorldEntry): PackageFiles {
  const folder = shippedFolderOf(id);
  return (folder && readFolder(folder).value?.files) || unbundle(id).files;
}
