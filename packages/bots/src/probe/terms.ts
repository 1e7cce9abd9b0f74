import { type CardId, counterChangeOf, type GameEvent } from "@walkers-wake/engine";

/** The ways in which a position can differ from the one before. Bots put prices on these, and never on an effect. */
export type Feature =
  | "counter"
  | "progress"
  | "mark"
  | "ending"
  // Of the player's cards: how many are in hand, in the run and locked, and how soon a new one comes.
  | "inHand"
  | "owned"
  | "atHand"
  | "destroyed"
  | "lockedTurns"
  | "thawed"
  // Of hazards: how many are in hand, in the run and in the world deck, and how long their timers are.
  | "faced"
  | "laid"
  | "turned"
  | "removed"
  | "exiled"
  | "timer";

/** One thing that the rules did. */
export interface Term {
  readonly feature: Feature;
  readonly amount: number;
  /** The counter, the mark or the template. */
  readonly name: string;
  /** The card that was hit or marked. */
  readonly on?: { readonly id: CardId; readonly templateId: string };
  /** Whether the card that is being tried did it, and not a trigger of something else. */
  readonly isOwn: boolean;
}

type Found = [feature: Feature, amount: number, name?: string, on?: Term["on"]];

function gained(templateId: string, to: string): Found[] {
  const soon: Found[] = to === "top" || to === "hand" ? [["atHand", 1, templateId]] : [];
  return [["owned", 1, templateId], ...soon, ...moved("", to)];
}

function moved(from: string, to: string): Found[] {
  if (to === "destroyed") return [["destroyed", 1]];
  return from === "hand" || to === "hand" ? [["inHand", to === "hand" ? 1 : -1]] : [];
}

function foundIn(event: GameEvent): Found[] {
  const change = counterChangeOf(event);
  if (change) return [["counter", change.delta, change.name]];
  switch (event.type) {
    case "ProgressDealt":
      return [["progress", event.amount, "", event.card]];
    case "MarkChanged":
      return [["mark", event.delta, event.mark, event.card]];
    case "RunWon":
      return [["ending", 1]];
    case "RunLost":
    case "RunAborted":
      return [["ending", -1]];
    case "CardsDrawn":
      return [["inHand", event.cards.length]];
    case "CardsDiscarded":
      return [["inHand", -event.cards.length]];
    case "CardMoved":
      return moved(event.from, event.to);
    case "CardGained":
      return gained(event.card.templateId, event.to);
    case "KeepsakeGained":
    case "HazardAdded":
      return [["owned", 1, event.card.templateId]];
    case "KeepsakeLost":
      return [["owned", -1, event.card.templateId]];
    case "CardBecame":
      return [
        ["owned", 1, event.card.templateId],
        ["owned", -1, event.was.templateId],
        ["turned", 1, event.was.templateId],
        ["turned", -1, event.card.templateId],
      ];
    case "CardsDestroyed":
      return [["destroyed", event.cards.length]];
    case "CardsFrozen":
      return [["lockedTurns", event.cards.length * (event.duration - 1)]];
    case "CardsThawed":
      return [["thawed", event.cards.length]];
    case "HazardsDrawn":
      return [["faced", event.cards.length]];
    case "HazardsReturned":
      return [["faced", -event.cards.length]];
    case "HazardLaid":
      return [["laid", 1, event.card.templateId]];
    case "HazardVanished":
    case "HazardDiscarded":
      return [["removed", 1, event.card.templateId, event.card]];
    case "HazardsExiled":
      return [["exiled", event.cards.length]];
    case "TimersShifted":
      return [["timer", event.by]];
    default:
      return [];
  }
}

/** What cards and triggers did in these events. The player's own action and the turn's own steps are left out. */
export function termsOf(events: readonly GameEvent[], subject: CardId): Term[] {
  return events.flatMap((event) => {
    const { cause } = event;
    if (cause.kind === "player" || cause.kind === "rules") return [];
    const isOwn = "card" in cause && cause.card.id === subject;
    return foundIn(event).map(([feature, amount, name = "", on]) => ({ feature, amount, name, on, isOwn }));
  });
}

export function totalOf(terms: readonly Term[], isCounted: (term: Term) => boolean): number {
  let total = 0;
  for (const term of terms) if (isCounted(term)) total += term.amount;
  return total;
}
