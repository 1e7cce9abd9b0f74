import { type Checked, errorAt, under, warningAt } from "@walkers-wake/engine";
import {
  compileScenario,
  findWorld,
  foldName,
  lessGamePictures,
  runScenario,
  type WorldEntry,
} from "@walkers-wake/worlds";
import {
  type FileProblem,
  isPack,
  type PackageFiles,
  readPackage,
  selectFiles,
  type WorldPackage,
} from "@walkers-wake/worlds/package";
import type { PackPackage } from "@walkers-wake/worlds/packs";
import { valueAt } from "../json/paths.ts";
import { dataOf, META, read, scenarioFiles } from "./files.ts";
import { checkPack } from "./pack.ts";
import { scenariosIn } from "./remix.ts";

/** `value` is the world as the game would install it, or null while there is any error. */
export interface Report extends Checked<WorldPackage, FileProblem> {
  /** Set on a valid add-on pack. `value` is then its world with the pack on, or null if it extends none that is here. */
  readonly added?: PackPackage;
}

/** A scenario that is wrong, or that fails, keeps nobody from playing. */
function checkScenarios(files: PackageFiles, { id, world }: WorldEntry): FileProblem[] {
  const unread = scenarioFiles(files).flatMap((file) => {
    const { fault } = read(files, file);
    return fault ? [{ ...warningAt([], fault), file }] : [];
  });
  const failed = scenariosIn(files).flatMap(([file, path]) => {
    const { value, problems } = compileScenario(valueAt(dataOf(files, file), path), (name) =>
      foldName(name) === id ? world : `This world's id is "${id}"`,
    );
    const failures = (value ? runScenario(value).failures : []).map((message) => errorAt(["expect"], message));
    return under(path, [...problems, ...failures]).map((each) => ({ ...each, severity: "warning" as const, file }));
  });
  return [...unread, ...failed];
}

/** All that `wake validate` and `wake scenario` would say of these files. */
export function check(files: PackageFiles): Report {
  const sizes = selectFiles([...files].map(([path, { length }]) => ({ path, size: length })));
  if (!sizes.value) return { value: null, problems: sizes.problems };
  if (isPack(files)) {
    const report = checkPack(files);
    return {
      ...report,
      problems: [...report.problems, ...(report.value ? checkScenarios(files, report.value.entry) : [])],
    };
  }
  const { value, problems } = readPackage(files);
  if (!value) return { value, problems: lessGamePictures(problems) };
  const taken = "A shipped world has this id, so the game will not install this one. Choose another";
  const clash = findWorld(value.entry.id) ? [{ ...warningAt(["worldId"], taken), file: META }] : [];
  return { value, problems: [...lessGamePictures(problems), ...clash, ...checkScenarios(files, value.entry)] };
}
