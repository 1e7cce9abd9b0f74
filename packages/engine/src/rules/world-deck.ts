import { actCards } from "../model/decks.ts";
import { THE_WALKER } from "../model/exit.ts";
import { added, joined, where } from "../model/lists.ts";
import { Random, seedStream } from "../model/random.ts";
import type { Card, Cause, GameState } from "../model/state.ts";
import type { World } from "../model/world.ts";
import { changed } from "../read/read.ts";
import { sourceOf } from "../read/sight.ts";
import { seeDeck } from "../view/seen.ts";
import { type Draft, emit, roll } from "./draft.ts";
import { happenTo } from "./hand.ts";
import { onEntering } from "./marks.ts";
import { enforceCardLimit, mint } from "./mint.ts";
import { happen } from "./moments.ts";

export const shuffleAboveWalker = (random: Random, cards: readonly string[]): string[] => {
  const shuffled = random.shuffle(where(cards, (id) => id !== THE_WALKER));
  while (shuffled.length < cards.length) shuffled.push(THE_WALKER);
  return shuffled;
};

export const dealAct = (
  world: World,
  { seed, modifiers, act }: Pick<GameState, "seed" | "modifiers" | "act">,
  dice?: Random | null,
): string[] => {
  const random = new Random(seedStream(seed, `act ${act + 1}`));
  return shuffleAboveWalker(random, actCards(world, modifiers, act, dice ?? random));
};

const openAct = (draft: Draft, cause: Cause): void => {
  const { world, rules, state, dice } = draft;
  state.act += 1;
  state.worldDraw = dealAct(world, state, dice);
  const dealt = world.acts[state.act]?.some && { dealt: seeDeck(state.worldDraw, world) };
  emit(draft, { type: "ActStarted", cause, act: state.act, ...dealt });
  if (rules.heard.actStart) happen(draft, "actStart", { from: "rules" });
};

export const hasLaterAct = ({ rules, state }: Draft): boolean => state.act + 1 < rules.actCount;

/** Has a preview's dice decide the top cards of the face-down deck. */
export const dealFaceDown = ({ state, dice }: Draft, count: number): void => {
  if (dice) state.worldDraw = dice.deal(state.worldDraw, count, (id) => (id === THE_WALKER ? null : id));
};

/** Draws without opening an act, and returns how many cards that gave. */
const drawFromDeck = (draft: Draft, count: number, cause: Cause): number => {
  const { state } = draft;
  const faceUp = Math.min(count, state.worldTop.length);
  const faceDown = Math.min(count - faceUp, state.worldDraw.length);
  if (faceUp + faceDown === 0) return 0;
  dealFaceDown(draft, faceDown);
  const cards = new Array<Card>(faceUp + faceDown);
  for (let i = 0; i < faceUp; i++) cards[i] = onEntering(draft, state.worldTop[i] as Card);
  for (let i = 0; i < faceDown; i++) cards[faceUp + i] = onEntering(draft, mint(draft, state.worldDraw[i] as string));
  if (faceUp > 0) state.worldTop = state.worldTop.slice(faceUp);
  state.worldDraw = state.worldDraw.slice(faceDown);
  state.hand = joined(state.hand, cards);
  emit(draft, { type: "HazardsDrawn", cause, cards });
  happenTo(draft, "draw", cards, cause);
  return cards.length;
};

export const drawHazards = (draft: Draft, wanted: number, cause: Cause): void => {
  if (wanted <= 0) return;
  const { rules, state } = draft;
  const count = rules.altered.hazardDraw
    ? changed(draft, "hazardDraw", wanted, undefined, sourceOf(draft, { cause }))
    : wanted;
  let missing = count - drawFromDeck(draft, count, cause);
  while (missing > 0 && hasLaterAct(draft)) {
    // An early trigger may have added to the deck since it ran out.
    if (state.worldTop.length + state.worldDraw.length === 0) openAct(draft, cause);
    missing -= drawFromDeck(draft, missing, cause);
  }
};

/** Puts a card in a random place beneath the face-up cards and above The Walker. */
export const shuffleIn = (draft: Draft, card: Card): void => {
  const { worldDraw } = draft.state;
  const walker = worldDraw.indexOf(THE_WALKER);
  const place = roll(draft, "effectsStream", (random) => random.place(walker < 0 ? worldDraw.length : walker));
  draft.state.worldDraw = worldDraw.toSpliced(place, 0, card.templateId);
};

export const layHazard = (draft: Draft, templateId: string, cause: Cause): void => {
  const card = onEntering(draft, mint(draft, templateId));
  draft.state.hand = added(draft.state.hand, card);
  emit(draft, { type: "HazardLaid", cause, card });
  enforceCardLimit(draft, cause);
  happenTo(draft, "draw", [card], cause);
};

export const addHazard = (draft: Draft, templateId: string, to: "top" | "deck", cause: Cause): void => {
  const card = mint(draft, templateId);
  if (to === "top") draft.state.worldTop = joined([card], draft.state.worldTop);
  else shuffleIn(draft, card);
  emit(draft, { type: "HazardAdded", cause, card, to });
  enforceCardLimit(draft, cause);
};
