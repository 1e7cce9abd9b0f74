import { type Action, arrange, upgradedId } from "@walkers-wake/engine";
import type { WorldPackage } from "@walkers-wake/worlds/package";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Meter } from "../balance/meter.tsx";
import { CARDS } from "../draft/files.ts";
import { Part } from "../forms/field.tsx";
import { Select } from "../forms/scalars.tsx";
import { cardsOf } from "../panels/card-list.tsx";
import { inForms } from "../schema/plain.ts";
import { useBench } from "../shell/bench.ts";
import { type Command, type Deal, useHost } from "../shell/host.ts";
import { Tool } from "../shell/tool.tsx";
import { themeStyle } from "../shell/use-look.ts";
import { dealWith } from "./deal.ts";
import { withTrial } from "./keep.ts";
import { useDrawer } from "./use-drawer.ts";

export interface PlayingProps {
  /** The last version of the draft that had no error. */
  readonly world: WorldPackage;
  /** The one that is being tried. Without one, it is a whole run. */
  readonly card?: string;
  readonly from?: Deal;
  /** The editor's dialog, if it has one open. */
  readonly dialog: JSX.Element | null;
  onLeave(): void;
}

function dealOf(seed: string, card: string | undefined): Deal {
  return card ? { seed, position: (world) => arrange(world, dealWith(world, card, seed), seed) } : { seed };
}

/** The real table, and beside it the form of any card. */
export function Playing({ world, card, from, dialog, onLeave }: PlayingProps): JSX.Element {
  const { Table, freshSeed, say, stopSecondClick } = useHost();
  const bench = useBench();
  const { draft, item } = bench;
  const drawer = useDrawer(Boolean(card || from));
  const [deal, setDeal] = useState(() => from ?? dealOf(freshSeed(), card));
  const [{ actions, note }, setPlayed] = useState<{ actions: readonly Action[]; note?: string }>({ actions: [] });
  const [kept, setKept] = useState<readonly Action[] | null>(null);
  const [picked, pick] = useState(card ?? item);
  const names = cardsOf(bench).map(([name]) => name);
  const shown = names.find((name) => name === picked || upgradedId(name) === picked) ?? names[0];
  const error = draft.report.problems.find(({ severity }) => severity === "error");
  const canKeep = actions.length > 0 && kept !== actions && !error;

  const keep = (): void => {
    const checked = draft.checked().value;
    if (!checked || !card) return;
    const { files, name } = withTrial(draft.files, checked.entry.world, { card, seed: deal.seed, actions });
    draft.change(files);
    setKept(actions);
    const words = `Kept as “${name}”, under Scenarios.`;
    if (drawer.isOpen) setPlayed({ actions, note: words });
    else say(words);
  };
  const deals: Command[] = [
    { label: "Start over", take: () => setDeal({ ...deal, actions: [] }) },
    { label: "Deal again", take: () => setDeal(dealOf(freshSeed(), card)) },
  ];
  const commands = [
    ...(card && canKeep ? [{ label: "Keep as a scenario", take: keep }] : []),
    ...deals,
    ...(drawer.isOpen ? [] : [{ label: "Edit cards", take: drawer.enter }]),
  ];
  return (
    <>
      <Table
        {...{ world, deal, commands, onLeave }}
        margin={drawer.margin}
        onPlayed={(played, message) => setPlayed({ actions: played, note: message })}
      />
      {drawer.isOpen ? (
        <aside
          ref={drawer.ref}
          class="ws ws-drawer"
          style={{ ...themeStyle(draft), width: drawer.margin ? `${drawer.margin}px` : "100%" }}
          aria-label="Workshop"
          data-beside-table
          onKeyDown={drawer.onKeyDown}
          onClickCapture={stopSecondClick}
        >
          <header class="ws-bar">
            <button type="button" class="button" aria-label="Back to the Workshop" onClick={onLeave}>
              Back
            </button>
            <div class="ws-title">
              <p class="kicker">{card ? "Trying" : "Playing"}</p>
              <h2>{card ?? draft.name}</h2>
            </div>
            <Tool icon="undo" label="Undo the edit" disabled={!draft.canUndo} onClick={() => draft.undo()} />
            <Tool icon="remove" label="Hide the form" onClick={drawer.close} />
          </header>
          <section class="ws-card-form" aria-label="The card’s form">
            <header>
              <span class="ws-label">Edit</span>
              <Select
                label="Card to edit"
                value={shown}
                options={names.map((name) => ({ value: name, text: name }))}
                onPick={(name) => pick(String(name))}
              />
            </header>
            {shown !== undefined && <Part key={shown} file={CARDS} path={["cardTemplates", shown]} label={shown} />}
          </section>
          <footer>
            <Meter />
            <p class={error ? "ws-note ws-error" : "ws-hint"} aria-live="polite">
              {error
                ? `The table keeps the last version that had no error. ${inForms(error)}`
                : (note ?? "Edit a card, and your moves are played again under it.")}
            </p>
            {deals.map(({ label, take }) => (
              <button key={label} type="button" class="chip" onClick={take}>
                {label}
              </button>
            ))}
            {card && (
              <button type="button" class="chip primary" aria-disabled={!canKeep} onClick={() => canKeep && keep()}>
                Keep as a scenario
              </button>
            )}
          </footer>
          {dialog}
        </aside>
      ) : (
        <aside class="ws-handle" aria-label="Workshop">
          <button type="button" title="Edit cards (F2)" aria-keyshortcuts="F2" onClick={drawer.enter}>
            Edit
          </button>
        </aside>
      )}
    </>
  );
}
