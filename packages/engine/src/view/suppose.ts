import { THE_WALKER } from "../model/exit.ts";
import { depthOf } from "../model/keywords.ts";
import { type Card, type GameState, withCounters } from "../model/state.ts";
import { templateOf, timerOf, type World } from "../model/world.ts";
import { sampleState } from "./sample.ts";
import type { PlayerView } from "./view.ts";

const RANDOM_SAMPLES = 24;

function toFront<T>(items: readonly T[], isWanted: (item: T) => boolean): T[] {
  return [...items.filter(isWanted), ...items.filter((item) => !isWanted(item))];
}

/** The sample, with every unseen hazard that could be `templateId` made one, and about to hatch if it can. */
function allAre(world: World, view: PlayerView, sample: GameState, templateId: string): GameState {
  const depth = depthOf(templateOf(world, templateId));
  const unseen = new Set(
    [...view.hand, ...view.worldTop].flatMap((card) =>
      card.templateId === null && card.depth === depth ? card.id : [],
    ),
  );
  const swap = (cards: readonly Card[], timer: number): Card[] =>
    cards.map((card) =>
      unseen.has(card.id) ? withCounters({ id: card.id, templateId, marks: card.marks }, card.frozen, 0, timer) : card,
    );
  const hand = swap(sample.hand, Math.min(1, timerOf(templateOf(world, templateId))));
  const worldDraw = sample.worldDraw.map((id) => (depthOf(templateOf(world, id)) === depth ? templateId : id));
  return { ...sample, hand, worldTop: swap(sample.worldTop, 0), worldDraw };
}

/**
 * States that fit a view. Random ones could miss a rare card, so the extremes follow them:
 * each kind of card on top of its deck, and each face under every concealed hazard at once.
 */
export function* suppose(world: World, view: PlayerView): Generator<GameState> {
  let seed = 0;
  const next = (): GameState => sampleState(world, view, seed++);
  while (seed < RANDOM_SAMPLES) yield next();
  for (const [templateId, template] of Object.entries(world.templates)) {
    const isConcealable = depthOf(template) > 0;
    if (isConcealable || (templateId !== THE_WALKER && view.worldDraw.includes(templateId))) {
      const sample = isConcealable ? allAre(world, view, next(), templateId) : next();
      yield { ...sample, worldDraw: toFront(sample.worldDraw, (id) => id === templateId) };
    } else if (view.playerDraw.some((card) => card.templateId === templateId)) {
      const sample = next();
      yield { ...sample, playerDraw: toFront(sample.playerDraw, (card) => card.templateId === templateId) };
    }
  }
}
