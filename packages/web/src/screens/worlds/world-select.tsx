import { loadout, progressIn, UNLOCK_CATALOG } from "@walkers-wake/progression";
import type { WorldEntry } from "@walkers-wake/worlds";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as z from "zod";
import { useGame } from "../../services/game.ts";
import { isArrowing, isKeyed } from "../../services/input/focus.ts";
import { recall, remember } from "../../services/route/memory.ts";
import { useViewport } from "../../table/canvas/use-viewport.ts";
import { coloursOf } from "../../ui/colours.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Help } from "../../ui/help.tsx";
import { Page } from "../../ui/page.tsx";
import { SeedField } from "../../ui/seed-field.tsx";
import { useRemembered } from "../../ui/use-remembered.ts";
import { useScrollCues } from "../../ui/use-scroll-cues.ts";
import { WorldDetails } from "./world-details.tsx";
import { WorldTile } from "./world-tile.tsx";

/** The least window that has room for a world's details beside the grid, in pixels at normal text size. */
const ROOMY = { width: 940, height: 540 };

/** It outlasts a visit, so that another try at a world is one press. */
const CHOSEN = "chosen world";

const focusOn = (selector: string): void => document.querySelector<HTMLElement>(selector)?.focus();

function Beside({ entry, children }: { entry: WorldEntry; children: ComponentChildren }): JSX.Element {
  const ref = useRef<HTMLElement>(null);
  useScrollCues(ref);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    focusOn(".world[aria-current=true]");
  };
  return (
    <section ref={ref} class="world-details" style={coloursOf(entry)} aria-label="Chosen world" onKeyDown={onKeyDown}>
      <header>
        <h2>{entry.meta.name}</h2>
      </header>
      {children}
    </section>
  );
}

/** Every world at once, and the chosen one's details: beside them where there is room, and otherwise in a dialog. */
export function WorldSelect(): JSX.Element {
  const { registry, saves } = useGame();
  const { size, textScale } = useViewport().screen;
  const isRoomy = size.width >= ROOMY.width * textScale && size.height >= ROOMY.height * textScale;
  const entries = [...registry.values()];
  const unwon = entries.filter(({ id }) => progressIn(saves.profile, id).wins === 0);
  const [chosenId, setChosenId] = useState(() => recall(CHOSEN, z.string()) ?? "");
  const chosen = (registry.get(chosenId) ?? unwon[0] ?? entries[0]) as WorldEntry;
  const [presses, setPresses] = useState(0);
  const [isOpen, setOpen] = useState(false);
  const [isHelping, setHelping] = useState(false);
  const [seed, setSeed] = useRemembered("seed", z.string(), "");
  useLayoutEffect(() => remember(CHOSEN, chosen.id), [chosen]);
  useLayoutEffect(() => void (presses > 0 && isKeyed() && focusOn(".world-details > footer > .primary")), [presses]);
  const press = (id: string): void => {
    setChosenId(id);
    setOpen(!isRoomy);
    setPresses(presses + 1);
  };
  const active = loadout(saves.profile, UNLOCK_CATALOG);
  const names = UNLOCK_CATALOG.filter(({ id }) => active.includes(id)).map(({ name }) => name);
  const wonCount = entries.length - unwon.length;
  const details = { entry: chosen, seed, onHelp: () => setHelping(true) };
  const onClose = (): void => setOpen(false);
  return (
    <Page title="Choose a world" class="worlds" aside={<SeedField seed={seed} onInput={setSeed} />}>
      <p class="lead">
        {wonCount > 0 ? `${wonCount} of ${entries.length} won. ` : "Gentlest first. "}
        {names.length > 0 ? `With ${names.join(", ")}` : "A win opens a world’s next Depth."}
      </p>
      <div class={`world-choice ${isRoomy ? "roomy" : ""}`}>
        <ul aria-label="Worlds">
          {entries.map((entry) => (
            <li key={entry.id}>
              <WorldTile
                entry={entry}
                aria-current={isRoomy && entry === chosen}
                aria-haspopup={isRoomy ? undefined : "dialog"}
                onFocus={() => isArrowing() && setChosenId(entry.id)}
                onClick={() => press(entry.id)}
              />
            </li>
          ))}
        </ul>
        {isRoomy && (
          <Beside entry={chosen}>
            <WorldDetails key={chosen.id} {...details} />
          </Beside>
        )}
      </div>
      {isOpen && !isRoomy && (
        // A dialog tells of its closing a frame late, by when another press may have asked for it again.
        <Dialog
          key={presses}
          title={chosen.meta.name}
          class="world-details"
          style={coloursOf(chosen)}
          onClose={onClose}
        >
          <WorldDetails {...details} onClose={onClose} />
        </Dialog>
      )}
      {isHelping && <Help entry={chosen} onClose={() => setHelping(false)} />}
    </Page>
  );
}
