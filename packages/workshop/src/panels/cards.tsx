import { MAX_NAME_LENGTH } from "@walkers-wake/engine";
import type { ComponentType, JSX } from "preact";
import { Meter } from "../balance/meter.tsx";
import { CARDS } from "../draft/files.ts";
import { InFile, Part } from "../forms/field.tsx";
import { Name } from "../forms/name.tsx";
import { isUnplaced, Notes, problemsUnder } from "../forms/notes.tsx";
import { useBench } from "../shell/bench.ts";
import { fieldId, focusStart, isPhone } from "../shell/focus.ts";
import { remove } from "../shell/remove.ts";
import { TryCard } from "../trial/try-card.tsx";
import { useCardKeys } from "./card-keys.ts";
import { addCard, CardList, cardsOf } from "./card-list.tsx";
import { Origins } from "./origins.tsx";
import { Preview } from "./preview.tsx";

/** What stands beside the form of the open card, from the top. */
const CARD_TOOLS: readonly ComponentType<{ name: string }>[] = [Preview, TryCard, Meter];

export function CardsPanel(): JSX.Element {
  const bench = useBench();
  const { item, open } = bench;
  const cards = cardsOf(bench);
  const [name, card] = cards.find(([each]) => each === item) ?? cards[0] ?? [];
  // By its name, the form would be made afresh by a rename, and lose the click that ended the typing.
  const place = cards.findIndex(([each]) => each === name);
  const path = ["cardTemplates", name ?? ""];
  const showNeighbour = (): void => {
    open("cards", isPhone() ? undefined : (cards[place + 1] ?? cards[place - 1])?.[0]);
    focusStart();
  };
  useCardKeys();
  return (
    <InFile file={CARDS}>
      <div class={`ws-cards ${name !== undefined && name === item ? "ws-opened" : ""}`}>
        <CardList chosen={name} />
        {name !== undefined && (
          <div key={place} class="ws-card">
            <section class="ws-card-form" aria-label="The card’s form">
              <header>
                <button type="button" class="chip ws-to-list" onClick={() => open("cards")}>
                  All cards
                </button>
                <div class="ws-card-name" data-field={fieldId(CARDS, [...path, "its name"])}>
                  <Name
                    path={path}
                    label="Card name"
                    maxLength={MAX_NAME_LENGTH}
                    onRenamed={(renamed) => open("cards", renamed)}
                  />
                </div>
                <button type="button" class="chip" onClick={() => addCard(bench, name, card)}>
                  Duplicate
                </button>
                <button type="button" class="chip" onClick={() => remove(bench, CARDS, path, showNeighbour)}>
                  Delete
                </button>
              </header>
              <Part file={CARDS} path={path} label={name} />
              <Origins name={name} />
              <div class="ws-unplaced">
                <Notes problems={problemsUnder(bench.draft, CARDS, path).filter(isUnplaced)} />
              </div>
            </section>
            <aside class="ws-card-tools" aria-label="The card">
              {CARD_TOOLS.map((CardTool, index) => (
                <CardTool key={index} name={name} />
              ))}
            </aside>
          </div>
        )}
      </div>
    </InFile>
  );
}
