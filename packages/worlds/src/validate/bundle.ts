import {
  type Checked,
  deepFreeze,
  errorAt,
  followedBy,
  hasErrors,
  type Problem,
  withUpgrades,
} from "@walkers-wake/engine";
import { bindAssets, bindPictures } from "../assets.ts";
import { OF_WORLD } from "../messages/world.ts";
import type { BundlePart, BundleProblem, WorldDataBundle, WorldEntry } from "../schema/bundle.ts";
import { metaSchema } from "../schema/meta.ts";
import { themeSchema } from "../schema/theme.ts";
import { compileCards } from "./cards.ts";
import { compileFeats } from "./feats.ts";
import { compilePassage } from "./passage.ts";
import { readSource } from "./source.ts";

export function inPart(part: BundlePart, problems: readonly Problem[]): BundleProblem[] {
  return problems.map((problem) => ({ ...problem, part }));
}

function checkId(expected: string, found: string | undefined): Problem[] {
  if (found === undefined || found === expected) return [];
  return [errorAt(["worldId"], followedBy(OF_WORLD.otherId(expected, found), OF_WORLD.useOneId))];
}

/** Every problem at once. With errors, the value may still be there, with stand-ins: it is then for more checks only. */
export function draftBundle(bundle: WorldDataBundle): Checked<WorldEntry, BundleProblem> {
  const { id, pictures } = bundle;
  const cards = compileCards(bundle.cards);
  const meta = readSource(metaSchema, bundle.meta);
  const theme = readSource(themeSchema, bundle.theme);
  const feats = compileFeats(bundle.feats ?? [], cards.value ? { ...cards.value.world, id } : undefined);
  const passage = bundle.journey === undefined ? undefined : compilePassage(bundle.journey, cards.value?.world);
  const hasId = !cards.problems.some(({ path }) => path.length === 0 || path[0] === "worldId");
  const problems = [
    ...inPart("cards", [...cards.problems, ...checkId(id, hasId ? cards.value?.world.id : undefined)]),
    ...inPart("meta", meta.report(checkId(id, meta.value?.worldId))),
    ...inPart("theme", theme.report(checkId(id, theme.value?.worldId))),
    ...inPart("feats", feats.problems),
    ...inPart("journey", passage?.problems ?? []),
  ];
  if (!cards.value || !meta.value || !theme.value || !feats.value) return { value: null, problems };
  const { world, cards: source } = cards.value;
  const templates = withUpgrades(source.cardTemplates);
  const { memories = {}, mask = {} } = passage?.value ?? {};
  const drawn = [...Object.values(templates), ...Object.values(memories), mask];
  const assets = pictures
    ? bindPictures(theme.value, drawn, pictures)
    : bindAssets(theme.value, Object.values(templates));
  const entry = { id, world, meta: meta.value, theme: theme.value, feats: feats.value, owns: source.owns, assets };
  return { value: deepFreeze(passage?.value ? { ...entry, passage: passage.value } : entry), problems };
}

/** Validates a bundle, by its schemas and then by cross-checks, and reports every problem at once. */
export function compileBundle(bundle: WorldDataBundle): Checked<WorldEntry, BundleProblem> {
  const { value, problems } = draftBundle(bundle);
  return { value: hasErrors(problems) ? null : value, problems };
}
