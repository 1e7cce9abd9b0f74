import type { WorldEntry } from "@walkers-wake/worlds";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { worldPicture } from "../pictures.ts";
import { Carousel } from "../ui/carousel.tsx";
import { Help } from "./help.tsx";
import { TitlePicture } from "./title.tsx";

interface WorldCardProps {
  readonly entry: WorldEntry;
  onPlay(): void;
  onHelp(): void;
}

function WorldCard({ entry, onPlay, onHelp }: WorldCardProps): JSX.Element {
  const { meta, theme } = entry;
  return (
    <li
      class="world"
      data-world={entry.id}
      style={{ "--accent": theme.colors.danger, "--night": theme.colors.night, "--hue": theme.intrusionHue }}
    >
      <img src={worldPicture(entry, theme.backdropKey)} alt="" loading="lazy" />
      <p class="world-facts kicker">
        <span>{meta.verb}</span>
        <span class="pips" role="img" aria-label={`Difficulty ${meta.difficulty} of 5`}>
          Difficulty
          {[1, 2, 3, 4, 5].map((level) => (
            <i key={level} class={level <= meta.difficulty ? "on" : ""} />
          ))}
        </span>
      </p>
      <h2>{meta.name}</h2>
      <p class="world-tagline">{meta.tagline}</p>
      <p class="world-story">{meta.story}</p>
      <footer>
        <button type="button" class="button primary" aria-label={`Play ${meta.name}`} onClick={onPlay}>
          Play
        </button>
        <button type="button" class="button" aria-label={`Help for ${meta.name}`} onClick={onHelp}>
          Help
        </button>
      </footer>
    </li>
  );
}

interface WorldSelectProps {
  readonly worlds: readonly WorldEntry[];
  readonly message?: string;
  onPlay(entry: WorldEntry, seed: string): void;
  onBack(): void;
}

export function WorldSelect({ worlds, message, onPlay, onBack }: WorldSelectProps): JSX.Element {
  const [seed, setSeed] = useState("");
  const [helping, setHelping] = useState<WorldEntry | null>(null);
  return (
    <main class="screen worlds">
      <TitlePicture />
      <header class="screen-header">
        <button type="button" class="button" onClick={onBack}>
          Back
        </button>
        <h1>Choose a world</h1>
        <label class="field">
          Seed
          <input
            value={seed}
            placeholder="Random"
            spellcheck={false}
            autocomplete="off"
            onInput={(event) => setSeed(event.currentTarget.value)}
          />
        </label>
      </header>
      {message && (
        <p class="alert" role="alert">
          {message}
        </p>
      )}
      <Carousel label="Worlds">
        {worlds.map((entry) => (
          <WorldCard key={entry.id} entry={entry} onPlay={() => onPlay(entry, seed)} onHelp={() => setHelping(entry)} />
        ))}
      </Carousel>
      {helping && <Help entry={helping} onClose={() => setHelping(null)} />}
    </main>
  );
}
