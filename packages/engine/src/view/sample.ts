import { depthOf } from "../model/keywords.ts";
import { Random, seedStream } from "../model/random.ts";
import { type Card, type Choice, type GameState, withCounters } from "../model/state.ts";
import { timerOf } from "../model/template.ts";
import { templateOf, type World } from "../model/world.ts";
import { shuffleAboveWalker } from "../rules/world-deck.ts";
import type { SeenCard } from "./seen.ts";
import { openFacts, type PlayerView } from "./view.ts";

function highestId(view: PlayerView): number {
  let highest = 0;
  for (const zone of [view.hand, view.worldTop, view.playerTop, view.playerDraw, view.playerDiscard, view.played]) {
    for (const card of zone) highest = Math.max(highest, card.id);
  }
  // A paused effect may still name a card that has left the game.
  for (const work of view.choice ? [view.choice, ...view.stack] : []) {
    if ("cardId" in work) highest = Math.max(highest, work.cardId);
    if ("cause" in work && "card" in work.cause) highest = Math.max(highest, work.cause.card.id);
  }
  return highest;
}

/**
 * A full state that fits a view, with everything hidden drawn from `seed`.
 * Previews and bots run the real reducer on these, so they cannot leak and no rule is written twice.
 */
export function sampleState(world: World, view: PlayerView, seed: string | number): GameState {
  const text = String(seed);
  const random = new Random(seedStream(text, "sample"));
  const guess = (depth: number): string =>
    random.pick(Object.entries(world.templates).filter(([, template]) => depthOf(template) === depth))[0];
  const fill = (card: SeenCard): Card =>
    card.templateId === null ? withCounters({ id: card.id, templateId: guess(card.depth) }, card.frozen) : card;
  const hand = view.hand.map((seen) => {
    if (seen.templateId !== null) return seen;
    const card = fill(seen);
    // An effect may have delayed it past its full time, but that is not guessed at.
    const full = timerOf(templateOf(world, card.templateId));
    return full > 0 ? withCounters(card, card.frozen, 0, 1 + random.below(full)) : card;
  });
  const fillChoice = ({ cause, ...choice }: Choice<SeenCard>): Choice => {
    if (cause.kind !== "hook") return { ...choice, cause };
    const { id, templateId } = hand.find((card) => card.id === cause.card.id) ?? fill(cause.card);
    return { ...choice, cause: { ...cause, card: { id, templateId } } };
  };
  const faceDown = view.worldDraw.map((entry) => (typeof entry === "number" ? guess(entry) : entry));
  return Object.assign(openFacts(view), {
    hand,
    playerDraw: random.shuffle(view.playerDraw),
    worldTop: view.worldTop.map(fill),
    worldDraw: shuffleAboveWalker(random, faceDown),
    choice: view.choice && fillChoice(view.choice),
    stack: view.stack,
    steps: 0,
    nextId: highestId(view) + 1,
    seed: text,
    playerStream: seedStream(text, "player"),
    effectsStream: seedStream(text, "effects"),
  });
}
