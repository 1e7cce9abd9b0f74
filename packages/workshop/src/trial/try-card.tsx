import { upgradedId } from "@walkers-wake/engine";
import type { JSX } from "preact";
import { useBench } from "../shell/bench.ts";
import { unlessFaulty } from "../shell/unless-faulty.ts";

export function TryCard({ name }: { name: string }): JSX.Element {
  const bench = useBench();
  const play = (card: string): void => unlessFaulty(bench, () => bench.play(card));
  return (
    <div class="ws-try">
      <button
        type="button"
        class="button"
        title="Ctrl+Enter"
        aria-keyshortcuts="Control+Enter"
        onClick={() => play(name)}
      >
        Try this card
      </button>
      {bench.draft.sketch.templates[name]?.upgrade && (
        <button type="button" class="button" aria-label="Try its upgrade" onClick={() => play(upgradedId(name))}>
          Upgrade
        </button>
      )}
    </div>
  );
}
