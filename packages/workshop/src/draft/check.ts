import { type Checked, under, warningAt } from "@walkers-wake/engine";
import { findWorld, lessGamePictures, type WorldEntry } from "@walkers-wake/worlds";
import {
  type FileProblem,
  isPack,
  type PackageFiles,
  readPackage,
  selectFiles,
  type WorldPackage,
} from "@walkers-wake/worlds/package";
import type { PackPackage } from "@walkers-wake/worlds/packs";
import { inPage, OF_DRAFTS } from "../schema/plain.ts";
import { META, read, scenarioFiles } from "./files.ts";
import { differencesIn, RESULT, scenarioAt } from "./outcome.ts";
import { checkPack } from "./pack.ts";
import { scenariosIn } from "./remix.ts";

/** `value` is the world as the game would install it, or null while there is any error. */
export interface Report extends Checked<WorldPackage, FileProblem> {
  /** Set on a valid add-on pack. `value` is then its world with the pack on, or null if it extends none that is here. */
  readonly added?: PackPackage;
}

/** A scenario that is wrong, or that fails, keeps nobody from playing. */
function checkScenarios(files: PackageFiles, { world }: WorldEntry): FileProblem[] {
  const unread = scenarioFiles(files).flatMap((file) => {
    const { fault } = read(files, file);
    return fault ? [{ ...warningAt([], fault), file }] : [];
  });
  const failed = scenariosIn(files).flatMap(([file, path]) => {
    const { value, problems } = scenarioAt(files, file, path, world);
    const lines = value ? differencesIn(value) : [];
    const failures = lines.length > 0 ? [warningAt([RESULT], `“${value?.name}” fails. ${lines.join(" ")}`)] : [];
    return under(path, [...problems, ...failures]).map((each) => ({ ...each, severity: "warning" as const, file }));
  });
  return [...unread, ...failed];
}

function reportOn(files: PackageFiles): Report {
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
  const clash = findWorld(value.entry.id) ? [{ ...warningAt(["worldId"], OF_DRAFTS.takenId), file: META }] : [];
  return { value, problems: [...lessGamePictures(problems), ...clash, ...checkScenarios(files, value.entry)] };
}

/** All that `wake validate` and `wake scenario` would say of these files. */
export function check(files: PackageFiles): Report {
  const report = reportOn(files);
  // The id is in three files, and has one field.
  const idProblems = report.problems.filter(({ path }) => path[0] === "worldId");
  const isEcho = (problem: FileProblem): boolean => {
    const alike = idProblems.filter(({ message }) => message === problem.message);
    return alike.includes(problem) && problem !== (alike.find(({ file }) => file.toLowerCase() === META) ?? alike[0]);
  };
  const problems = report.problems.filter((problem) => !isEcho(problem));
  return { ...report, problems: problems.map((problem) => ({ ...problem, message: inPage(problem) })) };
}
