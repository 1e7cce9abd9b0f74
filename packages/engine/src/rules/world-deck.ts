import { THE_WALKER } from "../model/exit.ts";
import { joined, where } from "../model/lists.ts";
import { actCards } from "../model/modifiers.ts";
import { Random, seedStream } from "../model/random.ts";
import { BY_RULES, type Card, type Cause, type GameState } from "../model/state.ts";
import type { World } from "../model/world.ts";
import { type Draft, emit, roll } from "./draft.ts";
import { enforceCardLimit, mint } from "./mint.ts";
import { changeHp } from "./resources.ts";
import { withFullTimer } from "./timers.ts";

export function shuffleAboveWalker(random: Random, cards: readonly string[]): string[] {
  const shuffled = random.shuffle(where(cards, (id) => id !== THE_WALKER));
  return shuffled.concat(where(cards, (id) => id === THE_WALKER));
}

export function dealAct(
  world: World,
  { seed, modifiers, act }: Pick<GameState, "seed" | "modifiers" | "act">,
): string[] {
  return shuffleAboveWalker(new Random(seedStream(seed, `act ${act + 1}`)), actCards(world, modifiers, act));
}

export function hasLaterAct({ world, state }: Draft): boolean {
  return state.act + 1 < world.acts.length;
}

/** Draws without opening an act, and returns how many cards that gave. */
function drawFromDeck(draft: Draft, count: number, cause: Cause): number {
  const { world, state } = draft;
  const faceUp = Math.min(count, state.worldTop.length);
  const faceDown = Math.min(count - faceUp, state.worldDraw.length);
  if (faceUp + faceDown === 0) return 0;
  const cards: Card[] = [];
  for (let i = 0; i < faceUp; i++) cards.push(withFullTimer(world, state.worldTop[i] as Card));
  for (let i = 0; i < faceDown; i++) cards.push(withFullTimer(world, mint(draft, state.worldDraw[i] as string)));
  if (faceUp > 0) state.worldTop = state.worldTop.slice(faceUp);
  state.worldDraw = state.worldDraw.slice(faceDown);
  state.hand = joined(state.hand, cards);
  emit(draft, { type: "HazardsDrawn", cause, cards });
  return cards.length;
}

export function drawHazards(draft: Draft, count: number, cause: Cause): void {
  const { world, state } = draft;
  let missing = count - drawFromDeck(draft, count, cause);
  while (missing > 0 && hasLaterAct(draft)) {
    state.act += 1;
    state.worldDraw = dealAct(world, state);
    emit(draft, { type: "ActStarted", cause, act: state.act });
    changeHp(draft, state.modifiers.healPerAct, BY_RULES);
    missing -= drawFromDeck(draft, missing, cause);
  }
}

/** Puts a card in a random place beneath the face-up cards and above The Walker. */
export function shuffleIn(draft: Draft, card: Card): void {
  const { worldDraw } = draft.state;
  const walker = worldDraw.indexOf(THE_WALKER);
  const place = roll(draft, "effectsStream", (random) => random.below((walker < 0 ? worldDraw.length : walker) + 1));
  draft.state.worldDraw = worldDraw.toSpliced(place, 0, card.templateId);
}

export function addHazard(draft: Draft, templateId: string, to: "top" | "deck", cause: Cause): void {
  const card = mint(draft, templateId);
  if (to === "top") draft.state.worldTop = [card, ...draft.state.worldTop];
  else shuffleIn(draft, card);
  emit(draft, { type: "HazardAdded", cause, card, to });
  enforceCardLimit(draft, cause);
}
