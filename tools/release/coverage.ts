import {
  EFFECT_KINDS,
  type Effect,
  hashState,
  playBack,
  type RunLog,
  type RunModifiers,
  ruleFor,
} from "@walkers-wake/engine";
import {
  buildRunModifiers,
  type RunInfo,
  UNLOCK_CATALOG,
  type Unlock,
  type UnlockEffect,
} from "@walkers-wake/progression";

/** Adds a run's depth to its other modifiers, by the rules that it was played under. */
type Deepen = (modifiers: RunModifiers) => RunModifiers;

function effectsResolved(log: RunLog): string[] {
  const used = new Set<string>();
  const originals = EFFECT_KINDS.map((kind) => {
    const rule = ruleFor({ kind } as Effect);
    const { resolve } = rule;
    rule.resolve = (...args) => {
      used.add(kind);
      resolve(...args);
    };
    return { rule, resolve };
  });
  try {
    // An effect is tied to its rule when it is first compiled, so these must be new ones.
    playBack(structuredClone(log));
  } finally {
    for (const { rule, resolve } of originals) rule.resolve = resolve;
  }
  return [...used];
}

function twice<T>(items: readonly T[] = []): T[] {
  return [...items, ...items];
}

function doubled(effect: UnlockEffect): UnlockEffect {
  if ("amount" in effect) return { ...effect, amount: effect.amount * 2 };
  if (effect.type === "keepsake")
    return { ...effect, triggers: twice(effect.triggers), changes: twice(effect.changes) };
  return { ...effect, cards: twice(effect.cards) };
}

/** Whether the run would end at another hash if the rules gave twice what this unlock says. */
function catchesDoubling(log: RunLog, { unlocks }: RunInfo, deepen: Deepen, unlock: Unlock): boolean {
  const ending = (catalog: readonly Unlock[]): string => {
    const { state } = playBack({ ...log, modifiers: deepen(buildRunModifiers(unlocks, catalog)) });
    return hashState({ ...state, modifiers: log.modifiers });
  };
  const generous = UNLOCK_CATALOG.map((each) => (each === unlock ? { ...each, effect: doubled(each.effect) } : each));
  return ending(generous) !== ending(UNLOCK_CATALOG);
}

/** What a run puts to the test: its world, its depth, each effect that it resolves, and each unlock that tells in it. */
export function coveredBy(log: RunLog, info: RunInfo, deepen: Deepen): string[] {
  const telling = UNLOCK_CATALOG.filter(
    (each) => info.unlocks.includes(each.id) && catchesDoubling(log, info, deepen, each),
  );
  return [
    `world ${info.worldId}`,
    `depth ${info.depth}`,
    ...effectsResolved(log).map((kind) => `effect ${kind}`),
    ...telling.map(({ id }) => `unlock ${id}`),
  ];
}
