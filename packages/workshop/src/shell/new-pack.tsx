import { THE_JOURNEY } from "@walkers-wake/worlds/packs";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Select } from "../forms/scalars.tsx";
import { useHost } from "./host.ts";

export function NewPack({ onStart }: { onStart(extended: string): void }): JSX.Element {
  const [chosen, choose] = useState(THE_JOURNEY);
  const worlds = [...useHost().worlds.values()].map(({ id, meta }) => ({ value: id, text: meta.name }));
  return (
    <section class="panel">
      <h2>Make an add-on pack</h2>
      <p>
        Add cards and hazards to a world, or change its own. Or add cards, Keepsakes, Omens, encounters and decks to the
        Journey.
      </p>
      <div class="buttons ws-new-pack">
        <button type="button" class="button" onClick={() => onStart(chosen)}>
          Start a pack
        </button>
        for
        <Select
          label="What the pack extends"
          value={chosen}
          options={[{ value: THE_JOURNEY, text: "The Journey" }, ...worlds]}
          onPick={(id) => choose(String(id))}
        />
      </div>
    </section>
  );
}
