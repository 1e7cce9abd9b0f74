import {
  actCards,
  checkState,
  foldEvents,
  type GameEvent,
  type GameState,
  type Outcome,
  playerEvents,
  playerView,
  type World,
} from "@walkers-wake/engine";

function countCards(state: GameState): number {
  const { hand, playerTop, playerDraw, playerDiscard, played, held, worldTop, worldDraw } = state;
  const own = playerTop.length + playerDraw.length + playerDiscard.length + played.length + held.length;
  return hand.length + own + worldTop.length + worldDraw.length;
}

/** How many cards an event brings into the run, less those that it takes out. */
function netCards(world: World, state: GameState, event: GameEvent): number {
  switch (event.type) {
    case "ActStarted":
      return actCards(world, state.modifiers, event.act).length;
    case "CardGained":
    case "HazardAdded":
    case "HazardLaid":
      return 1;
    case "CardMoved":
      return Number(event.from === "destroyed") - Number(event.to === "destroyed");
    case "CardPlayed":
      return -Number(event.exhausted);
    case "HazardDiscarded":
    case "HazardCleared":
    case "HazardVanished":
    case "HazardHatched":
      return -1;
    case "CardsDestroyed":
    case "HazardsExiled":
      return -event.cards.length;
    default:
      return 0;
  }
}

/** The first broken invariant of those that are cheap enough to check on every action, or null. */
export function quickFault(world: World, before: GameState, { state, events }: Outcome): string | null {
  const { hp, maxHp, energy, heat, light, braceCharges, pendingSnatches, discardsLeft } = state;
  let expected = countCards(before);
  for (const event of events) expected += netCards(world, state, event);
  if (countCards(state) !== expected) return "A card appeared or vanished without an event";
  if (!(Math.min(hp, maxHp - hp, energy, heat, light, braceCharges, pendingSnatches, discardsLeft) >= 0))
    return "A resource left its limits";
  if ((hp === 0) !== (state.lostTo === "hp")) return "HP and the loss disagree";
  return state.status === "aborted" ? "A shipped world hit a limit of the engine" : null;
}

/** The same, for those that cost many times more than the action. `twin` is the outcome from a copy made through JSON. */
export function deepFault(world: World, before: GameState, { state, events }: Outcome, twin: Outcome): string | null {
  const { hand, playerTop, playerDraw, playerDiscard, played, worldTop } = state;
  const ids = [hand, playerTop, playerDraw, playerDiscard, played, worldTop].flat().map(({ id }) => id);
  const folded = foldEvents(world, playerView(world, before), playerEvents(world, before, events));
  if (new Set(ids).size !== ids.length) return "Two cards have one id";
  if (!Bun.deepEquals(folded, playerView(world, state))) return "Folding the events does not give the next view";
  if (!Bun.deepEquals([twin.state, twin.events], [state, events])) return "A twin rebuilt from JSON differs";
  return checkState(world, state)[0]?.message ?? null;
}
