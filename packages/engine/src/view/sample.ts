import { depthOf } from "../model/keywords.ts";
import { Random, seedStream } from "../model/random.ts";
import { rememberedFor } from "../model/remembered.ts";
import { type Card, type Choice, type GameState, type Snapshot, withCounters } from "../model/state.ts";
import { hazardOf, templateOf, timerOf, type World } from "../model/world.ts";
import { copyOf } from "../rules/draft.ts";
import { shuffleAboveWalker } from "../rules/world-deck.ts";
import { ZONES } from "../rules/zones.ts";
import type { SeenCard } from "./seen.ts";
import type { PlayerView } from "./view.ts";

function highestIn(card: Snapshot | undefined): number {
  return card?.order?.reduce((most, id) => Math.max(most, id), card.id) ?? card?.id ?? 0;
}

export function highestId(view: PlayerView): number {
  let highest = 0;
  for (const zone of ZONES) for (const card of view[zone]) highest = Math.max(highest, card.id);
  // A paused effect, or what is remembered, may still name a card that has left the game.
  for (const { cardId } of view.fired) highest = Math.max(highest, cardId);
  for (const { card } of view.history) highest = Math.max(highest, highestIn(card));
  for (const work of view.choice ? [view.choice, ...view.stack] : []) {
    if ("cardId" in work) highest = Math.max(highest, work.cardId);
    if ("cause" in work && "card" in work.cause) highest = Math.max(highest, work.cause.card.id);
    if ("it" in work) highest = Math.max(highest, highestIn(work.it));
    if ("self" in work) highest = Math.max(highest, highestIn(work.self));
  }
  return highest;
}

const byDepth = rememberedFor((world: World) =>
  Map.groupBy(Object.keys(world.templates), (id) => depthOf(templateOf(world, id))),
);

/**
 * A full state that fits a view, with everything hidden drawn from `seed`.
 * Previews and bots run the real reducer on these, so they cannot leak and no rule is written twice.
 */
export function sampleState(world: World, view: PlayerView, seed: string | number): GameState {
  const text = String(seed);
  const random = new Random(seedStream(text, "sample"));
  const guess = (depth: number): string => random.pick(byDepth(world).get(depth) ?? []);
  const fill = (card: SeenCard): Card =>
    card.templateId === null
      ? withCounters({ id: card.id, templateId: guess(card.depth), marks: card.marks }, card.frozen)
      : card;
  const hand = view.hand.map((seen) => {
    if (seen.templateId !== null) return seen;
    const card = fill(seen);
    // An effect may have delayed it past its full time, but that is not guessed at.
    const template = hazardOf(world, card);
    const [full, intent] = [timerOf(template), template.intents && random.below(template.intents.length)];
    return withCounters({ ...card, intent }, card.frozen, 0, full && 1 + random.below(full));
  });
  const fillChoice = ({ cause, ...choice }: Choice<SeenCard>): Choice => {
    if (cause.kind !== "hook") return { ...choice, cause };
    const { id, templateId } = hand.find((card) => card.id === cause.card.id) ?? fill(cause.card);
    return { ...choice, cause: { ...cause, card: { id, templateId } } };
  };
  const faceDown = view.worldDraw.map((entry) => (typeof entry === "number" ? guess(entry) : entry));
  const hidden = {
    hand,
    playerDraw: random.shuffle(view.playerDraw),
    worldTop: view.worldTop.map(fill),
    worldDraw: shuffleAboveWalker(random, faceDown),
    choice: view.choice && fillChoice(view.choice),
    stack: view.stack,
    steps: 0,
    // Held as a double, it would spread to every new card, and slow all that read one.
    nextId: (highestId(view) + 1) | 0,
    seed: text,
    playerStream: seedStream(text, "player"),
    effectsStream: seedStream(text, "effects"),
  };
  return copyOf(Object.assign({ ...view }, hidden));
}
