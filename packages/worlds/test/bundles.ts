import { join } from "node:path";
import { hostsOf, stepsOf as stepsOfHost, usesOf, walkEffect } from "@walkers-wake/engine";
import { whiteoutParkingGarage } from "../src/bundles/whiteout-parking-garage/index.ts";
import { compileBundle, formatProblem, SHARED_TEMPLATES } from "../src/index.ts";

export const ROOT = join(import.meta.dir, "../../..");
export const assetFile = (path) => join(ROOT, "assets", path);
export const assetExists = (path) => Bun.file(assetFile(path)).size > 0;
export const readText = (path) => Bun.file(join(ROOT, path)).text();

/** A copy of Whiteout's bundle, after `change` has had its way with it. */
export function altered(change) {
  const bundle = structuredClone(whiteoutParkingGarage);
  change(bundle);
  return bundle;
}

export const problemsOf = (change) => compileBundle(altered(change)).problems.map(formatProblem);

/** A world's own templates of one kind, by id. */
export function ownTemplates(world, kind) {
  const own = Object.entries(world.templates).filter(
    ([id, template]) => !(id in SHARED_TEMPLATES) && (!kind || template.kind === kind),
  );
  return Object.fromEntries(own);
}

/** Every step of an effect or of a whole template, without the sequences that hold them. */
export function stepsOf(source) {
  const steps = ["player", "world", "keepsake"].includes(source.kind) ? stepsOfHost(source) : [...walkEffect(source)];
  return steps.map(({ effect }) => effect).filter(({ kind }) => kind !== "Sequence" && kind !== "None");
}

export const kindsOf = (source) => stepsOf(source).map(({ kind }) => kind);

/** The owned mechanics that a world's rules draw on. */
export const mechanicsOf = (world) => [
  ...new Set(hostsOf(world).flatMap(({ host }) => usesOf(host).map(({ mechanic }) => mechanic))),
];

export const copyOf = ({ name, tagline, story, victory, defeat }) => [name, tagline, story, victory, defeat];

/** The lines of a world's display copy that another world has too. */
export function sharedCopy(entry, registry) {
  const others = [...registry.values()].filter((each) => each !== entry).flatMap(({ meta }) => copyOf(meta));
  return copyOf(entry.meta).filter((text) => others.includes(text));
}

/** The cells of each row of a page's tables, without their code marks. */
export async function tableRows(path) {
  const rows = (await readText(path)).split("\n").filter((text) => text.startsWith("| "));
  return rows.map((row) =>
    row
      .replaceAll("`", "")
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}

export const GUIDE = ".lore/reference/worlds/authoring/theme-authoring.md";

/** What the authoring guide's table says of a world. */
export async function guideRow(id) {
  const [, verb, response, threat] = (await tableRows(GUIDE)).find(([first]) => first === id) ?? [];
  return { verb, response, threat };
}
