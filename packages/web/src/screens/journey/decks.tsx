import { deckCards } from "@walkers-wake/journey";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Journey } from "../../services/journey/journey.ts";
import { useAdvisedPick } from "../../table/hint/pick-hint.tsx";
import { Spread } from "../../table/journey/spread.tsx";
import { Button } from "../../ui/button.tsx";
import { Step } from "./step.tsx";
import { Teaching } from "./teaching.tsx";

export function DeckStep({ journey, decks }: { journey: Journey; decks: readonly string[] }): JSX.Element {
  const { atlas } = journey;
  const [option, setOption] = useState(0);
  const advised = useAdvisedPick()?.option;
  const id = decks[option] ?? "";
  const { name, pitch } = atlas.rules.decks[id] ?? {};
  const locked = Object.keys(atlas.rules.decks).length - decks.length;
  const buttons = (
    <Button primary onClick={() => journey.dispatch({ type: "Pick", option })}>
      Go as {name}
    </Button>
  );
  return (
    <Step title="Who sets out?" kicker="Choose a deck" buttons={buttons}>
      <Teaching topics={["Pack"]} />
      <div class="decks repeats">
        {decks.map((deck, place) => (
          <button
            key={deck}
            type="button"
            class={`button ${place === advised ? "advised" : ""}`}
            aria-pressed={place === option}
            onClick={() => setOption(place)}
          >
            {atlas.rules.decks[deck]?.name}
          </button>
        ))}
      </div>
      <p class="story" aria-live="polite">
        {pitch}
      </p>
      <Spread ids={deckCards(atlas, id)} reserved={400} />
      {locked > 0 && <small>Destiny has {locked} more, for Memory Fragments.</small>}
    </Step>
  );
}
