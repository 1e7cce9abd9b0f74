import { arrange, type Path } from "@walkers-wake/engine";
import { traceScenario } from "@walkers-wake/worlds";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { differencesIn, RESULT, scenarioAt, withResult } from "../draft/outcome.ts";
import { isSame } from "../json/paths.ts";
import { useBench } from "../shell/bench.ts";
import { fieldId } from "../shell/focus.ts";

/** How a scenario came out, with the ways to watch it and to accept a new result. */
export function Verdict({ file, path }: { file: string; path: Path }): JSX.Element | null {
  const { draft, watch, tell } = useBench();
  const found = useMemo(() => {
    const world = draft.report.value;
    const scenario = world && scenarioAt(draft.files, file, path, world.entry.world).value;
    return world && scenario && { world, scenario, lines: differencesIn(scenario) };
  }, [draft.report]);
  if (!found) return null;
  const { world, scenario, lines } = found;
  const show = (): void => {
    const seed = String(scenario.seed);
    const { actions } = traceScenario(scenario);
    watch({
      world: { ...world, entry: { ...world.entry, world: scenario.world } },
      run: { seed, actions, position: (rules) => arrange(rules, scenario.start, seed) },
      words: [`${scenario.name}.`, ...lines].join(" "),
      isFixed: !isSame(scenario.world, world.entry.world),
    });
  };
  const accept = (): void => {
    draft.change(withResult(draft.files, file, path, scenario));
    draft.checked();
    tell(`“${scenario.name}” now expects the new result.`, lines);
  };
  return (
    <div
      class={`ws-outcome ${lines.length > 0 ? "ws-warning" : "ws-remark"}`}
      data-field={fieldId(file, [...path, RESULT])}
    >
      <b>{lines.length > 0 ? "It no longer ends as it expects." : "It ends as it expects."}</b>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <div class="ws-groups">
        <button type="button" class="chip" onClick={show}>
          Watch it
        </button>
        {lines.length > 0 && (
          <button type="button" class="chip" onClick={accept}>
            Accept the new result
          </button>
        )}
      </div>
    </div>
  );
}
