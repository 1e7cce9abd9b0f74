import type { JSX } from "preact";
import { dataOf, withField, withFile } from "../draft/files.ts";
import { scenariosIn } from "../draft/remix.ts";
import { Part } from "../forms/field.tsx";
import { problemsUnder } from "../forms/notes.tsx";
import { itemsOf, valueAt } from "../json/paths.ts";
import { useBench } from "../shell/bench.ts";
import { Tool } from "../shell/tool.tsx";
import { freshScenarioFile } from "../trial/keep.ts";
import { Section } from "./section.tsx";
import { Verdict } from "./verdict.tsx";

export function ScenariosPanel(): JSX.Element {
  const { draft, item, open, tell } = useBench();
  const { files, report } = draft;
  const all = scenariosIn(files).map(([file, path]) => ({
    ...{ file, path, id: `${file.toLowerCase()}#${path}` },
    name: String(valueAt(dataOf(files, file), [...path, "name"]) ?? file),
    verdict: !report.value ? "Not run" : problemsUnder(draft, file, path).length > 0 ? "Fails" : "Passes",
  }));
  const shown = all.find(({ id }) => id === item) ?? all[0];
  const add = (): void => {
    const file = freshScenarioFile(files, "scenario");
    draft.set(file, [], {
      name: "New scenario",
      world: draft.sketch.id,
      start: {},
      steps: [],
      expect: { status: "playing" },
    });
    open("scenarios", `${file}#`);
  };
  const remove = ({ file, path, name }: (typeof all)[number]): void => {
    draft.change(
      itemsOf(dataOf(files, file)).length > 1 ? withField(files, file, path, undefined) : withFile(files, file, null),
    );
    tell(`Deleted “${name}”.`);
  };
  return (
    <div class="ws-pane ws-columns ws-scenarios">
      <Section
        title="Scenarios"
        hint="Tests of your rules: a position, some moves and what must follow. They run after every edit."
      >
        <ul class="ws-links">
          {all.map(({ id, name, verdict }) => (
            <li key={id}>
              <button type="button" aria-current={id === shown?.id} onClick={() => open("scenarios", id)}>
                <span>{name}</span>
                <small class={verdict === "Fails" ? "ws-warning" : ""}>{verdict}</small>
              </button>
            </li>
          ))}
        </ul>
        <Tool icon="add" label="Add scenario" text="scenario" onClick={add} />
      </Section>
      {shown && (
        <Section key={shown.id} title={shown.verdict} hint={shown.file}>
          <Verdict file={shown.file} path={shown.path} />
          <Part file={shown.file} path={shown.path} label="Scenario" />
          <Tool icon="remove" label="Delete scenario" text="Delete" onClick={() => remove(shown)} />
        </Section>
      )}
    </div>
  );
}
