import { own, progressIn, type Witness } from "@walkers-wake/progression";
import type { WorldEntry } from "@walkers-wake/worlds";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useGame } from "../../services/game.ts";
import { CardPicture } from "../../table/canvas/card-picture.tsx";
import { lookOf } from "../../table/canvas/look.ts";
import { Loader } from "../../ui/loader.tsx";

async function loadCards(entry: WorldEntry, witness: Readonly<Record<string, Witness>>): Promise<() => JSX.Element> {
  const look = await lookOf(entry);
  const templates = Object.entries(entry.world.templates).sort(([, a], [, b]) => b.kind.localeCompare(a.kind));
  return () => (
    <ul class="cards" aria-label={`Cards of ${entry.meta.name}`}>
      {templates.map(([id, { kind }]) => {
        const known = own(witness, id);
        return (
          <li key={id}>
            {known ? <CardPicture look={look} face={id} width={190} /> : <p class="unmet kicker">Not yet seen</p>}
            {known && kind === "world" && (
              <small>
                Cleared {known.resolvedCount} · discarded {known.discardedCount}
              </small>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function Compendium(): JSX.Element {
  const { registry, saves, navigation } = useGame();
  const entries = [...registry.values()];
  const [entry, setEntry] = useState(
    () => registry.get(new URLSearchParams(navigation.visit.search).get("of") ?? "") ?? (entries[0] as WorldEntry),
  );
  const pick = (picked: WorldEntry): void => {
    setEntry(picked);
    navigation.amend(String(new URLSearchParams({ chronicle: "compendium", of: picked.id })));
  };
  const witnessIn = ({ id }: WorldEntry): Record<string, Witness> => progressIn(saves.profile, id).witness;
  return (
    <section class="panel compendium">
      <nav class="buttons" aria-label="World">
        {entries.map((each) => {
          const ids = Object.keys(each.world.templates);
          return (
            <button
              key={each.id}
              type="button"
              class={`chip ${each === entry ? "primary" : ""}`}
              aria-pressed={each === entry}
              onClick={() => pick(each)}
            >
              <span>
                {each.meta.name}{" "}
                <span class="whole">
                  · {ids.filter((id) => own(witnessIn(each), id)).length} of {ids.length}
                </span>
              </span>
            </button>
          );
        })}
      </nav>
      <Loader key={entry} isPart name={entry.meta.name} load={() => loadCards(entry, witnessIn(entry))} />
    </section>
  );
}
