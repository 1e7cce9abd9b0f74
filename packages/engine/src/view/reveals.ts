import { ruleFor } from "../effects/table.ts";
import { stepsOf } from "../language/walk.ts";
import type { GameEvent } from "../model/events.ts";
import { depthOf } from "../model/keywords.ts";
import type { StreamState } from "../model/random.ts";
import { rememberedFor } from "../model/remembered.ts";
import type { Card, Choice, GameState } from "../model/state.ts";
import { hazardOf, hostsOf, type World } from "../model/world.ts";
import { rulebookOf } from "../rules/compile.ts";
import type { Outcome } from "../rules/draft.ts";
import { type SeenCard, seeCard, seeChoice } from "./seen.ts";

/** The ways in which a world's concealed hazards can bear on an action that names none of them in any event. */
interface Secrets {
  /** A scaled effect counts the tags of those in hand, and an exile passes over the Fixed ones in the deck. */
  readonly inHand: boolean;
  readonly inDeck: boolean;
  /** The kinds of cause whose question may come while the hook of one is waiting to go on. */
  readonly interrupters: readonly string[];
}

function findSecrets(world: World): Secrets {
  const hiding = Object.values(world.templates).filter((each) => each.kind === "world" && depthOf(each) > 0);
  const steps = hostsOf(world).flatMap(({ host }) => stepsOf(host));
  const unseen = steps.map(({ effect }) => ruleFor(effect).readsUnseen?.(effect));
  const isFixed = hiding.some((each) => "canExile" in each && !each.canExile);
  const firesHooks =
    !rulebookOf(world).isPlain || hiding.flatMap(stepsOf).some(({ effect }) => ruleFor(effect).firesHooks);
  return {
    inHand: unseen.includes("hand"),
    inDeck: isFixed && unseen.includes("deck"),
    interrupters: hiding.length === 0 ? [] : ["trigger", "world", ...(firesHooks ? ["hook"] : [])],
  };
}

const secretsOf = rememberedFor(findSecrets);

/** Whether a concealed hazard may have steps waiting behind a choice. A view shows none, so it cannot be told. */
export function mayHideWork(world: World, { choice }: { readonly choice: Choice<SeenCard> | null }): boolean {
  if (!choice) return false;
  const { cause } = choice;
  return (
    (cause.kind === "hook" && cause.card.templateId === null) || secretsOf(world).interrupters.includes(cause.kind)
  );
}

function moved(before: StreamState, after: StreamState): boolean {
  return before !== after && before.some((word, index) => word !== after[index]);
}

/** Whether it takes an unseen face to tell if a deck has anything to exile. */
function isExileInDoubt(world: World, deck: readonly string[]): boolean {
  const known = deck.map((templateId) => hazardOf(world, { id: 0, templateId })).filter((each) => depthOf(each) === 0);
  return known.length < deck.length && !known.some(({ canExile }) => canExile);
}

function cardsIn(event: GameEvent): readonly Card[] {
  if ("card" in event) return "was" in event ? [event.card, event.was] : [event.card];
  return "cards" in event ? event.cards : [];
}

/**
 * Whether an action may have shown the player something that they could not know before it:
 * a face-down card, a roll, or anything of a concealed hazard. If not, taking it back is fair.
 */
export function revealsAnything(world: World, before: GameState, { state, events }: Outcome): boolean {
  if (
    moved(before.playerStream, state.playerStream) ||
    moved(before.effectsStream, state.effectsStream) ||
    before.playerDraw.length !== state.playerDraw.length ||
    before.worldDraw.length !== state.worldDraw.length ||
    before.betweenTurns ||
    events.some(({ type }) => type === "TurnEnded" || type === "ActStarted" || type === "DeckReshuffled")
  )
    return true;
  if (rulebookOf(world, before.modifiers.keepsakes).deepest === 0) return false;
  const concealed = (card: Card): boolean => seeCard(world, before.light, card).templateId === null;
  const { inHand, inDeck } = secretsOf(world);
  return (
    events.some((event) => cardsIn(event).some(concealed)) ||
    mayHideWork(world, { choice: before.choice && seeChoice(world, before.light, before.choice) }) ||
    (inHand && before.hand.some(concealed)) ||
    (inDeck && (before.worldTop.some(concealed) || isExileInDoubt(world, before.worldDraw)))
  );
}
