import type { SeenCard, SeenEvent } from "@walkers-wake/engine";

export const COUNTERS = [
  "cardsPlayed",
  "hazardsCleared",
  "hazardsDiscarded",
  "hpLost",
  "cardsFrozen",
  "cardsThawed",
  "heatGained",
  "heatSpent",
  "cardsBurnedForHeat",
  "cardsSnatched",
  "snatchesAbsorbed",
  "hazardsHatched",
  "hazardsHatchedEarly",
  "cardsReplayed",
  "mostClearsInATurn",
  "mostPlaysInATurn",
] as const;
export type Counter = (typeof COUNTERS)[number];

/** What has been witnessed of one card. Only a hazard is resolved or discarded. */
export interface Witness {
  readonly seenCount: number;
  readonly resolvedCount: number;
  readonly discardedCount: number;
}

const UNSEEN: Witness = { seenCount: 0, resolvedCount: 0, discardedCount: 0 };

export function addWitness(
  before: Readonly<Record<string, Witness>>,
  witnessed: Iterable<readonly [string, Witness]>,
): Record<string, Witness> {
  const witness = new Map(Object.entries(before));
  for (const [id, { seenCount, resolvedCount, discardedCount }] of witnessed) {
    const known = witness.get(id) ?? UNSEEN;
    witness.set(id, {
      seenCount: known.seenCount + seenCount,
      resolvedCount: known.resolvedCount + resolvedCount,
      discardedCount: known.discardedCount + discardedCount,
    });
  }
  return Object.fromEntries(witness);
}

/** Counts a run from its events. It gets the player's own, so it never learns what a concealed hazard was. */
class RunAccumulator {
  readonly counters = Object.fromEntries(COUNTERS.map((name) => [name, 0])) as Record<Counter, number>;
  readonly witness = new Map<string, Witness>();
  private readonly seen = new Set<string>();
  private turn = { clears: 0, plays: 0 };

  add(event: SeenEvent): void {
    const { counters } = this;
    for (const card of "card" in event ? [event.card] : "cards" in event ? event.cards : []) this.see(card);
    switch (event.type) {
      case "TurnStarted":
        this.turn = { clears: 0, plays: 0 };
        break;
      case "CardPlayed":
        counters.cardsPlayed++;
        counters.mostPlaysInATurn = Math.max(counters.mostPlaysInATurn, ++this.turn.plays);
        break;
      case "HazardCleared":
        counters.hazardsCleared++;
        counters.mostClearsInATurn = Math.max(counters.mostClearsInATurn, ++this.turn.clears);
        this.count(event.card, "resolvedCount");
        break;
      case "HazardDiscarded":
        counters.hazardsDiscarded++;
        this.count(event.card, "discardedCount");
        break;
      case "CardReplayed":
        if (!event.isAgainst) counters.cardsReplayed++;
        break;
      case "HazardHatched":
        counters.hazardsHatched++;
        if (event.cause.kind === "card") counters.hazardsHatchedEarly++;
        break;
      case "HpChanged":
        counters.hpLost += Math.max(0, -event.delta);
        break;
      case "HeatChanged":
        counters[event.delta > 0 ? "heatGained" : "heatSpent"] += Math.abs(event.delta);
        break;
      case "CardsFrozen":
        counters.cardsFrozen += event.cards.length;
        break;
      case "CardsThawed":
        // Waiting out a freeze is not thawing it.
        if (event.by === "heat") counters.cardsThawed += event.cards.length;
        break;
      case "CardsDestroyed":
        if (event.by === "burn") counters.cardsBurnedForHeat += event.cards.length;
        if (event.by === "snatch") counters.cardsSnatched += event.cards.length;
        break;
      case "SnatchesLanded":
        counters.snatchesAbsorbed += event.absorbed;
        break;
    }
  }

  private see(card: SeenCard): void {
    // A card keeps its id as it turns into another. A Blessing, whose id is below 0, is no card of the world.
    const key = `${card.id} ${card.templateId}`;
    if (card.templateId === null || card.id < 0 || this.seen.has(key)) return;
    this.seen.add(key);
    this.count(card, "seenCount");
  }

  private count({ templateId }: SeenCard, field: keyof Witness): void {
    if (templateId === null) return;
    const known = this.witness.get(templateId) ?? UNSEEN;
    this.witness.set(templateId, { ...known, [field]: known[field] + 1 });
  }
}

/** Pass a run's final log, so that undone actions do not count. */
export function accumulate(log: readonly SeenEvent[]): RunAccumulator {
  const accumulator = new RunAccumulator();
  for (const event of log) accumulator.add(event);
  return accumulator;
}
