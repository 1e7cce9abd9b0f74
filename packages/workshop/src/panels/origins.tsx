import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { CARDS } from "../draft/files.ts";
import { mapOf } from "../draft/map.ts";
import { placesIn, withCopiesIn } from "../draft/places.ts";
import { originsOf } from "../forms/notes.tsx";
import { useBench } from "../shell/bench.ts";
import { fieldId } from "../shell/focus.ts";
import { Tool } from "../shell/tool.tsx";
import { showNode } from "./map.tsx";

/** Where a run gets this card from, with a quick way to deal it more or less often. */
export function Origins({ name }: { name: string }): JSX.Element {
  const bench = useBench();
  const { draft } = bench;
  const map = useMemo(() => mapOf(draft.sketch), [draft.report]);
  const node = map.find((each) => each.kind === "card" && each.name === name);
  const givers = [...(node?.from ?? [])].filter(({ kind }) => kind === "card" || kind === "mark");
  return (
    <section class="ws-origins repeats" aria-label="Where it appears" data-field={fieldId(CARDS, originsOf(name))}>
      <h2 class="kicker">Where it appears</h2>
      {placesIn(draft.files, name).map((place) => {
        const { label, path, count, isSingle } = place;
        const change = (by: 1 | -1): void => draft.change(withCopiesIn(draft.files, place, name, by));
        return (
          <div key={label} class={count > 0 ? "" : "ws-none"}>
            <span>{label}</span>
            <Tool icon="less" label={`One fewer in ${label}`} disabled={count === 0} onClick={() => change(-1)} />
            <b>{count}</b>
            <Tool
              icon="add"
              label={`One more in ${label}`}
              disabled={count > 0 && (isSingle || path[0] === "boonPools")}
              onClick={() => change(1)}
            />
          </div>
        );
      })}
      {givers.length > 0 && !draft.isPack && (
        <p>
          From
          {givers.map((giver) => (
            <button key={giver.kind + giver.name} type="button" onClick={() => showNode(bench, giver)}>
              {giver.name}
            </button>
          ))}
        </p>
      )}
    </section>
  );
}
