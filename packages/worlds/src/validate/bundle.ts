import { type Checked, checkSchema, deepFreeze, errorAt, hasErrors, type Problem } from "@walkers-wake/engine";
import { bindAssets } from "../assets.ts";
import { respell } from "../json/respell.ts";
import type { BundlePart, BundleProblem, WorldDataBundle, WorldEntry } from "../schema/bundle.ts";
import { metaSchema } from "../schema/meta.ts";
import { themeSchema } from "../schema/theme.ts";
import { compileCards } from "./cards.ts";
import { compileFeats } from "./feats.ts";

export function inPart(part: BundlePart, problems: readonly Problem[]): BundleProblem[] {
  return problems.map((problem) => ({ ...problem, part }));
}

function checkId(expected: string, found: string | undefined): Problem[] {
  if (found === undefined || found === expected) return [];
  return [errorAt(["worldId"], `The world's id is "${expected}", but here it is "${found}"`)];
}

/** Validates a bundle, by its schemas and then by cross-checks, and reports every problem that it can at once. */
export function compileBundle(bundle: WorldDataBundle): Checked<WorldEntry, BundleProblem> {
  const { id } = bundle;
  const cards = compileCards(bundle.cards);
  const meta = checkSchema(metaSchema, respell(bundle.meta, metaSchema));
  const theme = checkSchema(themeSchema, respell(bundle.theme, themeSchema));
  const feats = compileFeats(bundle.feats ?? [], cards.value?.world);
  const problems = [
    ...inPart("cards", [...cards.problems, ...checkId(id, cards.value?.world.id)]),
    ...inPart("meta", [...meta.problems, ...checkId(id, meta.value?.worldId)]),
    ...inPart("theme", [...theme.problems, ...checkId(id, theme.value?.worldId)]),
    ...inPart("feats", feats.problems),
  ];
  if (!cards.value || !meta.value || !theme.value || !feats.value || hasErrors(problems))
    return { value: null, problems };
  const { world, cards: source } = cards.value;
  const assets = bindAssets(theme.value, source.cardTemplates);
  return {
    value: deepFreeze({
      id,
      world,
      meta: meta.value,
      theme: theme.value,
      feats: feats.value,
      owns: source.owns,
      assets,
    }),
    problems,
  };
}
