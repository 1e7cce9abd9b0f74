import { extendedId, THE_JOURNEY } from "@walkers-wake/worlds/packs";
import type { JSX } from "preact";
import { CARDS, MANIFEST, PACK } from "../draft/files.ts";
import { Part } from "../forms/field.tsx";
import { labelOf } from "../schema/words.ts";
import { useBench } from "../shell/bench.ts";
import { Section } from "./section.tsx";

type Row = readonly [file: string, field: string, title: string, hint: string];

const MARKS: Row = [CARDS, "marks", "Marks", "Badges that can be put on a card, with rules of their own."];

const OF_WORLD: readonly Row[] = [
  [PACK, "addToActs", "Hazards in the acts", "They are dealt beside the world’s own."],
  [PACK, "addToPools", "Cards in the world’s pools", "They are offered beside the world’s own."],
  [CARDS, "boonPools", "Pools", "Lists of your own. One with the name of the world’s replaces that."],
  [CARDS, "counters", "Counters", "Resources of your own. Each gets a gauge."],
  MARKS,
  [CARDS, "rules", "World rules", "Triggers and changes that hold for the whole run, after the world’s own."],
  [CARDS, "keywords", "Keywords", "Tags for your cards to carry, and for bonuses to read."],
];

const OF_JOURNEY: readonly Row[] = [
  [PACK, "offers", "Offers", "The cards and Keepsakes that Bags, stops and The Walker may offer."],
  [PACK, "omens", "Omens", "Keepsakes that are rules against the player, for one world."],
  [PACK, "decks", "Starter decks", "Each has 8 to 16 cards, and is open from the start."],
  [PACK, "encounters", "Encounters", "A short story and a choice."],
  MARKS,
];

const ABOUT = ["packId", "name", "tagline", "extends"];

function sectionOf([file, field, title, hint]: Row): JSX.Element {
  return (
    <Section key={field} {...{ title, hint }}>
      <Part file={file} path={[field]} label={file === PACK && field.startsWith("addTo") ? labelOf(field) : title} />
    </Section>
  );
}

/** All of an add-on pack but its cards. */
export function PackPanel(): JSX.Element {
  const isJourneys = extendedId(useBench().draft.files) === THE_JOURNEY;
  const rows = isJourneys ? OF_JOURNEY : OF_WORLD;
  const isShown = (key: string): boolean => ABOUT.includes(key) || (key === "addToStarterDeck" && !isJourneys);
  return (
    <div class="ws-pane ws-columns">
      <div>
        <Section title="About" hint="It extends a world, by its id, or “journey”.">
          <Part file={PACK} label="About" only={isShown} />
          <Part file={MANIFEST} label="Package" isLoose />
        </Section>
        {rows.slice(0, 2).map(sectionOf)}
      </div>
      <div>{rows.slice(2).map(sectionOf)}</div>
    </div>
  );
}
