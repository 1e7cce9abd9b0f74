import { counted, DEFAULT_RUN_MODIFIERS } from "@walkers-wake/engine";
import {
  atDepth,
  deepestOpen,
  loadout,
  MAX_DEPTH,
  modifiersText,
  progressIn,
  UNLOCK_CATALOG,
} from "@walkers-wake/progression";
import type { WorldEntry } from "@walkers-wake/worlds";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as z from "zod";
import { useGame } from "../../services/game.ts";
import { worldPoster } from "../../services/pictures.ts";
import { Carousel } from "../../ui/carousel.tsx";
import { Help } from "../../ui/help.tsx";
import { Page, Pips } from "../../ui/page.tsx";
import { Sentences } from "../../ui/rich-text.tsx";
import { SeedField } from "../../ui/seed-field.tsx";
import { useRemembered } from "../../ui/use-remembered.ts";

function DepthPicker({
  entry,
  depth,
  onPick,
}: {
  entry: WorldEntry;
  depth: number;
  onPick(depth: number): void;
}): JSX.Element {
  const open = deepestOpen(useGame().saves.profile, entry.id);
  return (
    <fieldset class="depths kicker" aria-label={`Depth in ${entry.meta.name}`}>
      <span>Depth</span>
      {Array.from({ length: MAX_DEPTH + 1 }, (_, level) => (
        <button
          key={level}
          type="button"
          class={`chip ${level === depth ? "primary" : ""}`}
          aria-label={`Depth ${level}`}
          aria-pressed={level === depth}
          disabled={level > open}
          title={level > open ? `Win at depth ${level - 1} to open this` : undefined}
          onClick={() => onPick(level)}
        >
          {level}
        </button>
      ))}
    </fieldset>
  );
}

function WorldCard({ entry, seed, onHelp }: { entry: WorldEntry; seed: string; onHelp(): void }): JSX.Element {
  const game = useGame();
  const { meta, theme } = entry;
  const { wins, deepestWin } = progressIn(game.saves.profile, entry.id);
  const [depth, setDepth] = useRemembered(`depth in ${entry.id}`, z.int(), 0);
  return (
    <li
      class="world"
      data-world={entry.id}
      style={{ "--accent": theme.colors.danger, "--night": theme.colors.night, "--hue": theme.intrusionHue }}
    >
      <img src={worldPoster(entry)} alt="" loading="lazy" />
      <p class="world-wins kicker">
        {entry.isMod && "Mod · "}
        {wins === 0 ? "Not yet won" : `${counted(wins, "win")} · deepest ${deepestWin}`}
      </p>
      <p class="world-facts kicker">
        <span>{meta.verb}</span>
        <Pips label="Difficulty" value={meta.difficulty} max={5} />
      </p>
      <h2>{meta.name}</h2>
      <p class="world-tagline">{meta.tagline}</p>
      <p class="world-story" aria-live="polite">
        {depth === 0 ? meta.story : <Sentences lines={modifiersText(atDepth(DEFAULT_RUN_MODIFIERS, depth, meta))} />}
      </p>
      <DepthPicker entry={entry} depth={depth} onPick={setDepth} />
      <footer>
        <button
          type="button"
          class="button primary"
          aria-label={`Play ${meta.name}`}
          onClick={() => game.play(entry, seed, depth)}
        >
          Play
        </button>
        <button type="button" class="button" aria-label={`Help for ${meta.name}`} onClick={onHelp}>
          Help
        </button>
      </footer>
    </li>
  );
}

export function WorldSelect(): JSX.Element {
  const { registry, saves } = useGame();
  const [seed, setSeed] = useRemembered("seed", z.string(), "");
  const [helping, setHelping] = useState<WorldEntry | null>(null);
  const active = loadout(saves.profile, UNLOCK_CATALOG);
  const names = UNLOCK_CATALOG.filter(({ id }) => active.includes(id)).map(({ name }) => name);
  return (
    <Page title="Choose a world" class="worlds" aside={<SeedField seed={seed} onInput={setSeed} />}>
      <p class="lead">
        {names.length > 0
          ? `With ${names.join(", ")}`
          : "Gentlest first. Win a world to open its next Depth, which is harder."}
      </p>
      <Carousel label="Worlds">
        {[...registry.values()].map((entry) => (
          <WorldCard key={entry.id} entry={entry} seed={seed} onHelp={() => setHelping(entry)} />
        ))}
      </Carousel>
      {helping && <Help entry={helping} onClose={() => setHelping(null)} />}
    </Page>
  );
}
