// Counts a Journey from its events, which are the player's own.
import { foldEvents, type PlayerView, type SeenEvent, THE_WALKER, upgradedId, type World } from "@walkers-wake/engine";
import {
  type Atlas,
  firstFacts,
  foldJourneyEvents,
  type JourneyEvent,
  type JourneyView,
  type Setup,
  stageOf,
  WAKE_STAGE,
} from "@walkers-wake/journey";
import { accumulate, type Witness } from "../runs/stats.ts";

const TALLIES = [
  ...["cardsPlayed", "hazardsCleared", "hazardsDiscarded", "hpLost", "wakeHpLost", "cardsDestroyed"],
  ...["exactClears", "walkersCleared", "bagsOpened", "bagCardsTaken", "offersPassed"],
  ...["mostPlaysInATurn", "mostClearsInATurn", "mostExactClearsInATurn", "mostDiscardsInATurn"],
  ...["biggestHit", "mostEnergy", "mostHazardsHeld"],
] as const;
type Tallies = Record<(typeof TALLIES)[number], number>;

export interface Tally {
  readonly view: JourneyView;
  readonly counts: Readonly<Tallies>;
  /** The Atlas's ids of all that was carried, offered or met, upgrades aside. */
  readonly seen: ReadonlySet<string>;
  /** By world, what was witnessed of its own cards. */
  readonly witness: ReadonlyMap<string, ReadonlyMap<string, Witness>>;
  /** The last event in the last world. */
  readonly last: SeenEvent | undefined;
}

/** One world of a Journey. */
interface Leg {
  readonly facts: JourneyView;
  readonly undealt: PlayerView;
  readonly log: SeenEvent[];
}

function raise(counts: Tallies, name: keyof Tallies, value: number): void {
  counts[name] = Math.max(counts[name], value);
}

/** What needs the table as well as the event: an exact clear is one that had no progress to spare. */
function countTable(counts: Tallies, world: World, { undealt, log }: Leg): void {
  let [view, exact, discards, isExact] = [undealt, 0, 0, false];
  for (const event of log) {
    if (event.type === "TurnStarted") [exact, discards] = [0, 0];
    else if (event.type === "EnergyChanged") raise(counts, "mostEnergy", event.energy);
    else if (event.type === "HazardDiscarded") raise(counts, "mostDiscardsInATurn", ++discards);
    else if (event.type === "CardsDestroyed" && event.by !== "snatch") counts.cardsDestroyed += event.cards.length;
    else if (event.type === "HazardCleared") {
      if (event.card.templateId === THE_WALKER) counts.walkersCleared++;
      if (isExact) {
        counts.exactClears++;
        raise(counts, "mostExactClearsInATurn", ++exact);
      }
    } else if (event.type === "ProgressDealt") raise(counts, "biggestHit", event.amount);
    else if (event.type === "TurnEnded") {
      const held = view.hand.filter(({ templateId: id }) => id === null || world.templates[id]?.kind === "world");
      raise(counts, "mostHazardsHeld", held.length);
    }
    isExact = event.type === "ProgressDealt" && progressOn(view, event.card.id) + event.amount === event.progress;
    view = foldEvents(world, view, [event]);
  }
}

function progressOn({ hand }: PlayerView, cardId: number): number {
  const card = hand.find(({ id }) => id === cardId);
  return (card && "progress" in card && card.progress) || 0;
}

function countLeg(counts: Tallies, world: World, leg: Leg): ReadonlyMap<string, Witness> {
  const { counters, witness } = accumulate(leg.log);
  for (const name of ["cardsPlayed", "hazardsCleared", "hazardsDiscarded", "hpLost"] as const)
    counts[name] += counters[name];
  for (const name of ["mostPlaysInATurn", "mostClearsInATurn"] as const) raise(counts, name, counters[name]);
  if (leg.facts.route.length === WAKE_STAGE) counts.wakeHpLost = counters.hpLost;
  countTable(counts, world, leg);
  return witness;
}

/** A Door shows its Omens, and its world's Mask. */
function shownBy({ guests }: Atlas, event: JourneyEvent): readonly string[] {
  if (event.type === "DeckChosen") return event.pack;
  if (event.type === "Gained") return [event.id];
  if (event.type === "OmenAdded") return [event.omen];
  if (event.type !== "Asked") return [];
  const { question } = event;
  if (question.kind !== "door") return question.kind === "offer" ? question.options : [];
  return question.options.flatMap((door) => [
    ...door.omens,
    ...guests.flatMap(({ world, mask }) => (world.id === door.world ? [mask] : [])),
  ]);
}

/** `log` is every event from the Journey's first, less those that were undone. */
export function tallyJourney(atlas: Atlas, setup: Setup, log: readonly JourneyEvent[]): Tally {
  const counts = Object.fromEntries(TALLIES.map((name) => [name, 0])) as Tallies;
  const seen = new Set(log.flatMap((event) => shownBy(atlas, event)));
  const legs: Leg[] = [];
  let view: JourneyView = { ...firstFacts(atlas, setup), run: null };
  for (const event of log) {
    view = foldJourneyEvents(atlas, view, [event]);
    if (event.type === "WorldEntered") legs.push({ facts: view, undealt: event.undealt, log: [...event.events] });
    else if (event.type === "Played") legs.at(-1)?.log.push(...event.events);
    else if (event.type === "Picked" && event.question.kind === "offer") {
      if (event.question.from === "bag") counts.bagsOpened++;
      if (event.pick.option === null) counts.offersPassed++;
      else if (event.question.from === "bag") counts.bagCardsTaken++;
    }
  }
  const witness = new Map<string, ReadonlyMap<string, Witness>>();
  for (const leg of legs) {
    const { world, atlasId } = stageOf(atlas, leg.facts);
    const witnessed = [...countLeg(counts, world, leg)];
    const own = atlas.guests.find((guest) => guest.world.id === world.id)?.world.templates;
    if (own) witness.set(world.id, new Map(witnessed.filter(([id]) => Object.hasOwn(own, id))));
    // A world's own card may have the name of one of the Journey's.
    for (const [id] of witnessed)
      if (Object.hasOwn(atlas.templates, atlasId(id)) && !Object.hasOwn(own ?? {}, id)) seen.add(atlasId(id));
  }
  for (const id of Object.keys(atlas.templates)) seen.delete(upgradedId(id));
  return { view, counts, seen, witness, last: legs.at(-1)?.log.at(-1) };
}
