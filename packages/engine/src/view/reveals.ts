import { stepsOf } from "../language/walk.ts";
import type { GameEvent } from "../model/events.ts";
import type { StreamState } from "../model/random.ts";
import type { Card, GameState } from "../model/state.ts";
import { hostsOf, type World } from "../model/world.ts";
import type { Outcome } from "../rules/draft.ts";
import { seeCard } from "./seen.ts";

function moved(before: StreamState, after: StreamState): boolean {
  return before.some((word, index) => word !== after[index]);
}

/** A scaled effect that counts keywords counts those on concealed faces too. */
function countsKeywords(world: World): boolean {
  return hostsOf(world).some(({ host }) =>
    stepsOf(host).some(({ effect }) => "per" in effect && effect.per.kind === "KeywordInHand"),
  );
}

function cardsIn(event: GameEvent): readonly Card[] {
  if ("card" in event) return [event.card];
  return "cards" in event ? event.cards : [];
}

/**
 * Whether an action may have shown the player something that they could not know before it:
 * a face-down card, a roll, or anything of a concealed hazard. If not, taking it back is fair.
 */
export function revealsAnything(world: World, before: GameState, { state, events }: Outcome): boolean {
  const concealed = (card: Card): boolean => seeCard(world, before.light, card).templateId === null;
  return (
    moved(before.playerStream, state.playerStream) ||
    moved(before.effectsStream, state.effectsStream) ||
    before.playerDraw.length !== state.playerDraw.length ||
    before.worldDraw.length !== state.worldDraw.length ||
    events.some(({ type }) => type === "TurnEnded" || type === "ActStarted" || type === "DeckReshuffled") ||
    events.some((event) => cardsIn(event).some(concealed)) ||
    [before.choice, ...before.stack].some(
      (work) => work && "cause" in work && work.cause.kind === "hook" && concealed(work.cause.card),
    ) ||
    (before.hand.some(concealed) && countsKeywords(world))
  );
}
