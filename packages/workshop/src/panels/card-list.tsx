import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { CARDS, dataOf } from "../draft/files.ts";
import { replaceable } from "../draft/pack.ts";
import { RECIPES, withRecipe } from "../draft/recipes.ts";
import { freshName } from "../draft/rename.ts";
import { problemsUnder } from "../forms/notes.tsx";
import { childOf, entriesOf } from "../json/paths.ts";
import { type Bench, type Choice, useBench } from "../shell/bench.ts";
import { focusField } from "../shell/focus.ts";
import { useHost } from "../shell/host.ts";
import { SearchField } from "../shell/search-field.tsx";
import { Tool } from "../shell/tool.tsx";
import { pictureUrl, useLook } from "../shell/use-look.ts";
import { Emblem } from "./emblem.tsx";
import { Count } from "./problems.tsx";

const KINDS = [
  {
    kind: "player",
    title: "Cards",
    one: "Card",
    note: "The player draws it and plays it.",
    start: { energyCost: 1, effect: { kind: "DealProgress", base: 2 } },
  },
  {
    kind: "world",
    title: "Hazards",
    one: "Hazard",
    note: "The world deals it into the hand, to be cleared.",
    start: { cost: 3 },
  },
  { kind: "keepsake", title: "Keepsakes", one: "Keepsake", note: "It is held, and works by being there.", start: {} },
] as const;

function groupOf(card: unknown): number {
  return Math.max(
    0,
    KINDS.findIndex(({ kind }) => kind === childOf(card, "kind")),
  );
}

/** The world's own cards as they are written, in the order of the list. */
export function cardsOf({ draft }: Bench): [string, unknown][] {
  return entriesOf(childOf(dataOf(draft.files, CARDS), "cardTemplates")).sort(
    ([, a], [, b]) => groupOf(a) - groupOf(b),
  );
}

export function addCard(bench: Bench, wanted: string, card: unknown): void {
  const name = freshName(wanted, [
    ...Object.keys(bench.draft.sketch.templates),
    ...cardsOf(bench).map(([each]) => each),
  ]);
  bench.draft.set(CARDS, ["cardTemplates", name], card);
  bench.open("cards", name);
  focusField(CARDS, ["cardTemplates", name, "its name"]);
}

/** In an add-on pack, a card of the name of one that it extends replaces that. */
function replacements({ draft, open }: Bench): Choice[] {
  return replaceable(draft.files).map(([name, card]) => ({
    label: `Change ${name}`,
    note: "A copy of it, which takes its place.",
    take(): void {
      draft.set(CARDS, ["cardTemplates", name], card);
      open("cards", name);
    },
  }));
}

export function askForRecipe({ draft, ask, reveal, tell }: Bench): void {
  const choices = RECIPES.map((recipe) => ({
    label: recipe.title,
    note: recipe.text.join(" "),
    take(): void {
      const { files, added, lines } = withRecipe(draft.files, recipe);
      draft.change(files);
      tell(`Added “${recipe.title}”.`, lines);
      reveal(CARDS, added);
    },
  }));
  ask({ title: "Cookbook", choices });
}

export function CardList({ chosen }: { chosen: string | undefined }): JSX.Element {
  const { gallery } = useHost();
  const bench = useBench();
  const { draft, open, ask } = bench;
  const look = useLook(draft, []);
  const [search, setSearch] = useState("");
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" }), [chosen]);
  const shown = cardsOf(bench).filter(([name]) => name.toLowerCase().includes(search.trim().toLowerCase()));
  const problems = Map.groupBy(problemsUnder(draft, CARDS, ["cardTemplates"]), ({ path }) => path[1]);
  // One stop for Tab, however many cards there are. The arrow keys go from one to the next.
  const stop = shown.some(([name]) => name === chosen) ? chosen : shown[0]?.[0];
  const create = (): void =>
    ask({
      title: "New",
      choices: [
        ...KINDS.map(({ kind, one, note, start }) => ({
          label: one,
          note,
          take: () => addCard(bench, `New ${one}`, { kind, ...start }),
        })),
        ...replacements(bench),
      ],
    });
  return (
    <nav class="ws-card-list" aria-label="Cards">
      <div class="ws-list-head">
        <Tool icon="add" label="New card" text="New" onClick={create} />
        <Tool icon="add" label="Add a recipe" text="Recipe" onClick={() => askForRecipe(bench)} />
        <SearchField label="Find a card" value={search} onInput={setSearch} />
      </div>
      <div ref={list} class="ws-list-body">
        {[...Map.groupBy(shown, ([, card]) => groupOf(card))].map(([group, cards]) => (
          <div key={group}>
            <h2 class="kicker">
              {KINDS[group]?.title} · {cards.length}
            </h2>
            {cards.map(([name, card]) => {
              const [key, kind] = [String(childOf(card, "insetKey")), KINDS[group]?.kind];
              const src = pictureUrl(draft.files, key) ?? gallery.get(key)?.thumbnail;
              return (
                <button
                  key={name}
                  type="button"
                  aria-current={name === chosen}
                  tabIndex={name === stop ? 0 : -1}
                  onClick={() => open("cards", name)}
                >
                  {src ? <img src={src} alt="" loading="lazy" /> : <Emblem look={look} name={name} />}
                  <span>{name}</span>
                  <Count problems={problems.get(name) ?? []} />
                  {kind !== "keepsake" && (
                    <b class={`ws-cost ws-cost-${kind}`} aria-hidden="true">
                      {String(childOf(card, "cost") ?? childOf(card, "energyCost") ?? 0).slice(0, 2)}
                    </b>
                  )}
                </button>
              );
            })}
          </div>
        ))}
      </div>
      <p class="ws-help ws-key-help">↑ ↓ and Enter choose a card. F2 goes to its form. Ctrl+Enter tries it.</p>
    </nav>
  );
}
