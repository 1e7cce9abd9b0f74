// A bundle is a package that is kept in another form: three of its parts in TypeScript, and its pictures under `assets`.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { bindAssets } from "../src/assets.ts";
import type { PackageFiles } from "../src/package/files.ts";
import type { AssetBindings, WorldDataBundle } from "../src/schema/bundle.ts";
import { themeSchema } from "../src/schema/theme.ts";

export const ASSETS_FOLDER = fileURLToPath(new URL("../../../assets", import.meta.url));
export const BUNDLES_FOLDER = fileURLToPath(new URL("../src/bundles", import.meta.url));

type File = readonly [path: string, bytes: Uint8Array<ArrayBuffer>];

function copyOf(path: string, from: string): File[] {
  return existsSync(from) ? [[path, new Uint8Array(readFileSync(from))]] : [];
}

/** A theme that is invalid names no picture. Reading the package says what is wrong with it. */
function picturesOf({ id, theme }: WorldDataBundle): AssetBindings {
  const insets = join(ASSETS_FOLDER, "themes", id, "insets");
  const cards = (existsSync(insets) ? readdirSync(insets) : []).map((file) => ({ insetKey: parse(file).name }));
  const { data } = themeSchema.safeParse(theme);
  return data ? bindAssets(data, cards) : {};
}

/** A bundle's folder as a package's files, and where in the `assets` folder each of their pictures is. */
export function unbundle(name: string): { files: PackageFiles; places: ReadonlyMap<string, string> } {
  // Its `index.ts` exports the bundle, and nothing else.
  const [bundle] = Object.values(createRequire(import.meta.url)(join(BUNDLES_FOLDER, name, "index.ts"))) as [
    WorldDataBundle,
  ];
  const { meta, theme, feats = [] } = bundle;
  const places = new Map(Object.entries(picturesOf(bundle)).map(([key, path]) => [`assets/${key}.webp`, path]));
  const files = new Map([
    ...["cards.json", "journey.json"].flatMap((path) => copyOf(path, join(BUNDLES_FOLDER, name, path))),
    ...Object.entries({ meta, theme, feats }).map(
      ([part, data]): File => [`${part}.json`, new TextEncoder().encode(`${JSON.stringify(data, null, 2)}\n`)],
    ),
    ...[...places].flatMap(([path, place]) => copyOf(path, join(ASSETS_FOLDER, place))),
  ]);
  return { files, places };
}
