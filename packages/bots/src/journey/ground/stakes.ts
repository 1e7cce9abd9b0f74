// What a world of a Journey is played for, besides getting through it.
import {
  type Effect,
  type GameState,
  type HazardTemplate,
  hasKeyword,
  stepsOf,
  type Template,
  type World,
} from "@walkers-wake/engine";
import { BOSS, type Offer, type Stage } from "@walkers-wake/journey";
import { WEIGHTS as W } from "../../judge/weights.ts";

type Source = Offer["from"];

/** No card's name can start with this. */
const tokenOf = (from: Source): string => `\0\0${from}`;
const PRIZES: ReadonlyMap<Source, number> = new Map([
  ["bag", W.bag],
  ["walker", W.walkerPrize],
]);

/**
 * A stage's world as a search plays it. A draft is not the search's to make, so a hazard that would offer one gives a
 * token instead, which stands for whatever will be taken.
 */
export function withTokens({ world, drafts }: Stage): World {
  const standIn = (effect: Effect): Effect => {
    if (effect.kind === "Sequence") return { ...effect, steps: effect.steps.map(standIn) };
    const from = effect.kind === "OfferBoon" && drafts.get(effect.setId);
    return from ? { kind: "GainKeepsake", template: tokenOf(from) } : effect;
  };
  const templates: Record<string, Template> = Object.fromEntries([
    ...Object.entries(world.templates).map(([id, each]) => [
      id,
      each.kind === "world" ? { ...each, onCleared: standIn(each.onCleared) } : each,
    ]),
    ...Array.from(drafts.values(), (from) => [tokenOf(from), { kind: "keepsake", keywords: [] }]),
  ]);
  return { ...world, templates };
}

function tokensOf(stagesLeft: number): ReadonlyMap<string, number> {
  return new Map(Array.from(PRIZES, ([from, worth]) => [tokenOf(from), worth * stagesLeft]));
}

/** What clearing each hazard wins. `stagesLeft` is how many will have the use of a draft. */
export function prizesOf({ templates }: World, stagesLeft: number): ReadonlyMap<string, number> {
  const tokens = tokensOf(stagesLeft);
  return new Map(
    Object.entries(templates).flatMap(([id, hazard]): [string, number][] => {
      if (hazard.kind !== "world") return [];
      if (hasKeyword(hazard, BOSS)) return [[id, W.progress * hazard.cost]];
      return stepsOf(hazard).flatMap(({ effect }): [string, number][] => {
        const worth = effect.kind === "GainKeepsake" && tokens.get(effect.template);
        return effect.kind === "SurviveWorld" ? [[id, W.ending]] : worth ? [[id, worth]] : [];
      });
    }),
  );
}

/** The tokens that were won, and a share of those within reach. */
export function prizeStakes(world: World, stagesLeft: number): (state: GameState) => number {
  const tokens = tokensOf(stagesLeft);
  const givers = new Map(
    Array.from(prizesOf(world, stagesLeft), ([id, worth]) => {
      const { cost, timer = 0 } = world.templates[id] as HazardTemplate;
      return [id, { worth: W.prizeInReach * worth, cost, timer }];
    }),
  );
  return ({ keepsakes, hand }) => {
    let score = 0;
    for (const { templateId } of keepsakes) score += tokens.get(templateId) ?? 0;
    for (const { templateId, timer, progress = 0 } of hand) {
      const giver = givers.get(templateId);
      // One that was only just drawn is luck, and no line's doing.
      if (giver) score += giver.worth * (timer && timer < giver.timer ? 1 : progress / giver.cost);
    }
    return score;
  };
}

/** Each phase of a Boss, first to last. */
export function bossesOf({ templates, acts }: World): { id: string; cost: number }[] {
  const from = (id = ""): { id: string; cost: number }[] => {
    const boss = templates[id];
    if (boss?.kind !== "world" || !hasKeyword(boss, BOSS)) return [];
    const made = stepsOf(boss)
      .filter(({ place }) => place.field === "onCleared")
      .at(-1)?.effect;
    return [{ id, cost: boss.cost }, ...from(made?.kind === "Create" ? made.template : undefined)];
  };
  return from(acts[0]?.cards[0]);
}

/** The progress that a Boss has still to take, in all of its phases. */
export function bossStakes(world: World): (state: GameState) => number {
  const bosses = bossesOf(world);
  const left = new Map(
    bosses.map(({ id }, phase) => [id, bosses.slice(phase).reduce((sum, { cost }) => sum + cost, 0)]),
  );
  return ({ hand, worldTop, worldDraw }) => {
    let total = 0;
    for (const { templateId, progress = 0 } of hand) total += (left.get(templateId) ?? progress) - progress;
    for (const { templateId } of worldTop) total += left.get(templateId) ?? 0;
    for (const templateId of worldDraw) total += left.get(templateId) ?? 0;
    return -W.progress * total;
  };
}
