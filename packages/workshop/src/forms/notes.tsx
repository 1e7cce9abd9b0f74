import type { Path } from "@walkers-wake/engine";
import type { FileProblem } from "@walkers-wake/worlds/package";
import type { ComponentChildren, JSX } from "preact";
import type { Draft } from "../draft/draft.ts";
import { RESULT } from "../draft/outcome.ts";
import { childOf, startsWith } from "../json/paths.ts";
import { inForms } from "../schema/plain.ts";
import { useBench } from "../shell/bench.ts";
import { fieldId } from "../shell/focus.ts";
import { useForm } from "./form.ts";

export function problemsUnder({ report }: Draft, file: string, path: Path): FileProblem[] {
  return report.problems.filter(
    (problem) => startsWith(problem.path, path) && problem.file.toLowerCase() === file.toLowerCase(),
  );
}

/** A world plays without its pictures, so a missing one is left to its own field to show, and is counted nowhere. */
export function isPressing({ severity, path }: FileProblem): boolean {
  return severity === "error" || !String(path.at(-1)).endsWith("Key");
}

/** The path that stands for a card's "Where it appears". */
export function originsOf(name: string | number): Path {
  return ["cardTemplates", name, "where it appears"];
}

/** The one warning about a card as a whole is that it can never appear, and that is mended outside its own fields. */
export function isUnplaced({ severity, path }: FileProblem): boolean {
  return severity === "warning" && path[0] === "cardTemplates" && path.length === 2;
}

/** The path of whatever mends it. */
export function remedyOf(problem: FileProblem): Path {
  return isUnplaced(problem) ? originsOf(problem.path[1] ?? "") : problem.path;
}

export function Notes({ problems }: { problems: readonly FileProblem[] }): JSX.Element {
  const { reveal } = useBench();
  return (
    <>
      {problems.map((problem) => (
        <span
          key={problem.message}
          class={`ws-note ws-${isPressing(problem) ? problem.severity : "remark"}`}
          role={problem.severity === "error" ? "alert" : undefined}
        >
          {inForms(problem)}
          {isUnplaced(problem) && (
            <button type="button" class="chip" onClick={() => reveal(problem.file, remedyOf(problem))}>
              Choose where it appears
            </button>
          )}
        </span>
      ))}
    </>
  );
}

interface AtProps {
  readonly path: Path;
  readonly value: unknown;
  readonly children: ComponentChildren;
}

/** Marks out a value's form, and shows its own problems, with those of its `kind` and of the fields that it lacks. */
export function At({ path, value, children }: AtProps): JSX.Element {
  const { draft, file } = useForm();
  const problems = problemsUnder(draft, file, path)
    .filter((problem) => isPressing(problem) && !isUnplaced(problem))
    .filter(({ path: at }) => {
      const next = at[path.length];
      return next === undefined || next === "kind" || (next !== RESULT && childOf(value, next) === undefined);
    });
  const isFaulty = problems.some(({ severity }) => severity === "error");
  return (
    <div class={`ws-at ${isFaulty ? "ws-faulty" : ""}`} data-field={fieldId(file, path)}>
      {children}
      <Notes problems={problems} />
    </div>
  );
}
