import { warningAt } from "@walkers-wake/engine";
import { lessGamePictures } from "../game-pictures.ts";
import { OF_FILES } from "../messages/files.ts";
import type { FileProblem } from "./files.ts";

/** For a terminal, where the last line is the one that is seen: the pictures yet to be drawn as one warning, and errors last. Findings are for forms, and are left out. */
export function digest(found: readonly FileProblem[]): FileProblem[] {
  const problems = lessGamePictures(found).map(({ finding: _, ...problem }) => problem);
  const undrawn = new Set(problems.flatMap(({ undrawn }) => undrawn ?? []));
  const message = OF_FILES.undrawn([...undrawn]);
  const all =
    undrawn.size > 1
      ? [{ ...warningAt([], message), file: "assets" }, ...problems.filter((problem) => !problem.undrawn)]
      : problems;
  return all.toSorted((a, b) => Number(a.severity === "error") - Number(b.severity === "error"));
}
