// The panels that are only forms.
import type { JSX } from "preact";
import { CARDS, FEATS, JOURNEY, MANIFEST, META, THEME } from "../draft/files.ts";
import { Part } from "../forms/field.tsx";
import { Notes, problemsUnder } from "../forms/notes.tsx";
import { useBench } from "../shell/bench.ts";
import { Tool } from "../shell/tool.tsx";
import { askForRecipe } from "./card-list.tsx";
import { Section } from "./section.tsx";

export const DECK_FIELDS = ["deckComposition", "starterDeck", "threat", "boonPools"];
const OWN_SECTIONS = ["worldId", "cardTemplates", "counters", "marks", "rules", "keywords", ...DECK_FIELDS];

export function DecksPanel(): JSX.Element {
  return (
    <div class="ws-pane ws-columns">
      <Section title="Acts" hint="The hazards that each act deals. The Walker comes last of all.">
        <Part file={CARDS} path={["deckComposition", "acts"]} label="Acts" />
      </Section>
      <div>
        <Section title="Pools" hint="Lists of cards, for an effect to offer or to draw from.">
          <Part file={CARDS} path={["boonPools"]} label="Pools" />
        </Section>
        <Section
          title="Start and end"
          hint="The Walker and the Door put the threat on top. With no starter deck, a run has the usual ten cards."
        >
          <Part file={CARDS} label="Decks" isLoose only={(key) => key === "threat" || key === "starterDeck"} />
        </Section>
      </div>
    </div>
  );
}

export function RulesPanel(): JSX.Element {
  const bench = useBench();
  return (
    <div class="ws-pane ws-columns">
      <div>
        <Section
          title="Counters"
          hint="Resources of your own. Each gets a gauge, and cards can gain, spend and read it."
        >
          <Part file={CARDS} path={["counters"]} label="Counters" />
        </Section>
        <Section title="Marks" hint="Badges that can be put on a card, with rules of their own.">
          <Part file={CARDS} path={["marks"]} label="Marks" />
        </Section>
        <Section title="Keywords" hint="Tags for your cards to carry, and for bonuses to read.">
          <Part file={CARDS} path={["keywords"]} label="Keywords" />
        </Section>
      </div>
      <div>
        <Section title="World rules" hint="Triggers and changes that hold for the whole run.">
          <Part file={CARDS} path={["rules"]} label="World rules" />
          <Tool
            icon="add"
            label="Add a recipe from the cookbook"
            text="Recipe from the cookbook"
            onClick={() => askForRecipe(bench)}
          />
        </Section>
        <Section title="Setup">
          <Part file={CARDS} label="Setup" only={(key) => !OWN_SECTIONS.includes(key)} />
        </Section>
      </div>
    </div>
  );
}

export function WorldPanel(): JSX.Element {
  const { draft } = useBench();
  return (
    <div class="ws-pane ws-columns">
      <div>
        <Section title="Words">
          <Notes problems={[CARDS, THEME].flatMap((file) => problemsUnder(draft, file, ["worldId"]))} />
          <Part file={META} label="Words" />
        </Section>
        <Section
          title="Package"
          hint="Raise the version when you send players an update. A remix keeps your licence, and credits you."
        >
          <Part file={MANIFEST} label="Package" isLoose />
        </Section>
      </div>
      <Section title="Theme" hint="Text is pale, so keep Night dark and the other colours light.">
        <Part file={THEME} label="Theme" only={(key) => key !== "worldId"} />
      </Section>
    </div>
  );
}

export function FeatsPanel(): JSX.Element {
  return (
    <div class="ws-pane ws-column">
      <Section title="Feats" hint="Goals for players. All of a feat’s conditions must hold as a run ends.">
        <Part file={FEATS} label="Feats" />
      </Section>
    </div>
  );
}

export function JourneyPanel(): JSX.Element {
  return (
    <div class="ws-pane ws-columns">
      <Section
        title="Memories"
        hint="Whoever wins this world in a Journey takes one along. Write three or more, or none for the common ones. They cannot name your own cards or counters."
      >
        <Part file={JOURNEY} path={["memories"]} label="Memories" />
      </Section>
      <Section title="Mask and more" hint="The Mask is what The Walker gains while it wears this world’s face.">
        <Part file={JOURNEY} label="Journey" only={(key) => key !== "memories"} />
      </Section>
    </div>
  );
}
