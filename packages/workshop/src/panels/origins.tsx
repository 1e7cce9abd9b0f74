import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { mapOf } from "../draft/map.ts";
import { packPlaces, withPlaced } from "../draft/pack-places.ts";
import { placesFor, withCopies } from "../draft/places.ts";
import { useBench } from "../shell/bench.ts";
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
    <section class="ws-origins" aria-label="Where it appears">
      <h2 class="kicker">Where it appears</h2>
      {(draft.isPack ? packPlaces(draft.files, name) : placesFor(draft.sketch, name)).map(
        ({ label, path, count, isSingle }) => {
          const change = (by: 1 | -1): void =>
            draft.change((draft.isPack ? withPlaced : withCopies)(draft.files, path, name, by));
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
        },
      )}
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
