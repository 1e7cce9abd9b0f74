import { hasOnlyRuns } from "@walkers-wake/progression";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useGame } from "../../services/game.ts";
import { type Edition, editionOf } from "../../services/journey/edition.ts";
import { catalogueEntry } from "../../services/journey/scenery.ts";
import { lookOf } from "../../table/canvas/look.ts";
import { CountedTab } from "../../ui/counted-tab.tsx";
import { Loader } from "../../ui/loader.tsx";
import { CardShelf, SceneShelf } from "./shelf.tsx";
import { journeyShelves, type Shelf, shownWorld, worldShelf } from "./shelves.ts";

async function loadShelf(shelf: Shelf, edition: Edition): Promise<() => JSX.Element> {
  const { atlas } = edition;
  const { holds } = shelf;
  if (holds === "scenes") return () => <SceneShelf shelf={shelf} atlas={atlas} />;
  const look = await lookOf(holds === "cards" ? catalogueEntry(edition, shownWorld(atlas)) : holds);
  return () => <CardShelf shelf={shelf} look={look} />;
}

function countOf({ items }: Shelf): string {
  return `${items.filter(({ isSeen }) => isSeen).length} of ${items.length}`;
}

export function Compendium(): JSX.Element {
  const { registry, saves, navigation } = useGame();
  const { profile } = saves;
  const entries = [...registry.values()];
  const [edition] = useState(() => editionOf(registry, [...registry.keys()]));
  const rows = {
    Journey: journeyShelves(profile, edition.atlas),
    Worlds: entries.map((entry) => worldShelf(profile, entry)),
  };
  const [chosen, setChosen] = useState(() => new URLSearchParams(navigation.visit.search).get("of"));
  const [first] = hasOnlyRuns(profile) ? rows.Worlds : rows.Journey;
  const shelf = [...rows.Journey, ...rows.Worlds].find(({ id }) => id === chosen) ?? (first as Shelf);
  const choose = (id: string): void => {
    setChosen(id);
    navigation.amend(String(new URLSearchParams({ chronicle: "compendium", of: id })));
  };
  return (
    <section class="panel compendium">
      {Object.entries(rows).map(([name, shelves]) => (
        <nav key={name} class="buttons" aria-label={name}>
          {shelves.map((each) => (
            <CountedTab
              key={each.id}
              name={each.name}
              count={countOf(each)}
              isChosen={each === shelf}
              onChoose={() => choose(each.id)}
            />
          ))}
        </nav>
      ))}
      <select
        class="shelf-list"
        aria-label="Part of the Compendium"
        value={shelf.id}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {Object.entries(rows).map(([name, shelves]) => (
          <optgroup key={name} label={name}>
            {shelves.map((each) => (
              <option key={each.id} value={each.id}>
                {each.name} · {countOf(each)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <Loader key={shelf.id} isPart name={shelf.name} load={() => loadShelf(shelf, edition)} />
    </section>
  );
}
