import type { Action, World } from "@walkers-wake/engine";
import { recordScenario } from "@walkers-wake/worlds";
import type { PackageFiles } from "@walkers-wake/worlds/package";
import { dataOf, scenarioFiles, withField } from "../draft/files.ts";
import { scenariosIn } from "../draft/remix.ts";
import { freshName } from "../draft/rename.ts";
import { valueAt } from "../json/paths.ts";
import { dealWith } from "./deal.ts";

export interface Trial {
  readonly card: string;
  readonly seed: string;
  readonly actions: readonly Action[];
}

/** A path for a new scenario file. */
export function freshScenarioFile(files: PackageFiles, title: string): string {
  const stem = (title.toLowerCase().match(/[a-z\d]+/g) ?? ["scenario"]).join("-");
  const taken = scenarioFiles(files).map((path) => path.slice(0, -".json".length));
  return `${freshName(`scenarios/${stem}`, taken, 60, "-")}.json`;
}

/** The package with a trial in it, as a scenario in a file of its own. */
export function withTrial(
  files: PackageFiles,
  world: World,
  { card, seed, actions }: Trial,
): { files: PackageFiles; file: string; name: string } {
  const names = scenariosIn(files).map(([file, path]) => String(valueAt(dataOf(files, file), [...path, "name"])));
  const name = freshName(`Try ${card}`, names, 60);
  const file = freshScenarioFile(files, name);
  const scenario = recordScenario(world, { name, seed, start: dealWith(world, card, seed) }, actions);
  return { files: withField(files, file, [], scenario), file, name };
}
