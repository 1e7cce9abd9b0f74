import type { FileProblem } from "@walkers-wake/worlds/package";
import type { JSX } from "preact";
import type { Draft } from "../draft/draft.ts";
import { isPressing, remedyOf } from "../forms/notes.tsx";
import { inForms } from "../schema/plain.ts";
import { labelOf } from "../schema/words.ts";
import { useBench } from "../shell/bench.ts";
import { Section } from "./section.tsx";

/** How many of these need attention, in the colour of the worst. */
export function Count({ problems }: { problems: readonly FileProblem[] }): JSX.Element | null {
  const { length } = problems.filter(isPressing);
  const severity = problems.some((problem) => problem.severity === "error") ? "error" : "warning";
  return length > 0 ? (
    <span class={`ws-count ws-${severity}`}>
      {length}
      <span class="unseen"> to look at</span>
    </span>
  ) : null;
}

export function problemsBadge({ report }: Draft): JSX.Element {
  return <Count problems={report.problems} />;
}

function whereIs({ file, path, line }: FileProblem): string {
  const steps = path.map((step) => (typeof step === "number" ? step + 1 : labelOf(step)));
  return [steps.join(" › "), file + (line ? `:${line}` : "")].filter(Boolean).join(" · ");
}

export function ProblemsPanel(): JSX.Element {
  const { draft, reveal } = useBench();
  const groups = Map.groupBy(draft.report.problems, (problem) => (isPressing(problem) ? problem.severity : "remark"));
  const titles = [
    ["error", "Errors", "It cannot be played until these are mended."],
    ["warning", "Warnings", "It plays, but these are probably mistakes."],
    ["remark", "Missing pictures", "Each is drawn in the world’s colours."],
  ] as const;
  return (
    <div class="ws-pane ws-column">
      {!groups.has("error") && !groups.has("warning") && (
        <Section title="No problems" hint="It is ready to play and to export.">
          {null}
        </Section>
      )}
      {titles.map(
        ([group, title, hint]) =>
          groups.has(group) && (
            <Section key={group} title={title} hint={hint}>
              <ul class="ws-links">
                {groups.get(group)?.map((problem, index) => (
                  <li key={index}>
                    <button
                      type="button"
                      class={`ws-problem ws-${group}`}
                      onClick={() => reveal(problem.file, remedyOf(problem))}
                    >
                      <span>{inForms(problem)}</span>
                      <small>{whereIs(problem)}</small>
                    </button>
                  </li>
                ))}
              </ul>
            </Section>
          ),
      )}
    </div>
  );
}
