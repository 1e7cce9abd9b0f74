import {
  type Card,
  depthOf,
  type GameState,
  hostsOf,
  type Powers,
  partsOf,
  type RunModifiers,
  rulebookOf,
  type World,
} from "@walkers-wake/engine";

/** The short cuts that a world's rules leave open to a search. */
export interface Terrain {
  /** Whether the world's own rules, or a Blessing, upset forecasts of hits. */
  readonly isUpset: boolean;
  /** The templates and marks that do so while they are there. */
  readonly upsetters: ReadonlySet<string>;
  /** Whether playing any card can set something off, or be counted, so that none is free and their order matters. */
  readonly heedsPlays: boolean;
  /** The templates whose place in their row can matter. */
  readonly placed: ReadonlySet<string>;
  /** Whether hazards come in pairs, so that what befalls one remakes the other. */
  readonly hasPairs: boolean;
  /** The Light that shows every hazard of the world. */
  readonly deepest: number;
}

const FORECAST_NUMBERS: readonly unknown[] = ["cost", "hit", "energyCost", "keptProgress"];

/** Whether it changes what a hit deals or must reach, or could make one that falls short worth having. */
function upsets({ triggers = [], changes = [] }: Powers): boolean {
  return (
    triggers.some(({ on }) => on === "hit" || on === "play") || changes.some(({ of }) => FORECAST_NUMBERS.includes(of))
  );
}

export function terrainOf(world: World, { keepsakes }: RunModifiers): Terrain {
  const parts = [...hostsOf(world).map(({ host }) => host), ...keepsakes].flatMap((host) => [...partsOf(host)]);
  const named = [...Object.entries(world.templates), ...Object.entries(world.marks ?? {})];
  const { orderedRows } = rulebookOf(world, keepsakes);
  return {
    isUpset: [world.rules ?? {}, ...keepsakes].some(upsets),
    upsetters: new Set(named.filter(([, host]) => upsets(host)).map(([name]) => name)),
    heedsPlays:
      rulebookOf(world, keepsakes).heard.play ||
      parts.some((part) => part.type === "count" && part.count.kind === "Cards"),
    placed: new Set(
      Object.entries(world.templates).flatMap(([id, { kind }]) =>
        orderedRows[kind === "world" ? "hazard" : "player"] ? id : [],
      ),
    ),
    hasPairs: parts.some((part) => part.type === "effect" && part.effect.kind === "Pair"),
    deepest: Math.max(...Object.values(world.templates).map(depthOf)),
  };
}

function holdsAny(cards: readonly Card[], names: ReadonlySet<string>): boolean {
  for (const { templateId, marks } of cards) {
    if (names.has(templateId)) return true;
    if (marks) for (const name in marks) if (names.has(name)) return true;
  }
  return false;
}

/** Whether hits and costs are now as they were measured, and a hit that falls short does nothing but its hook. */
export function isPredictable({ isUpset, upsetters }: Terrain, { hand, keepsakes }: GameState): boolean {
  if (isUpset || upsetters.size === 0) return !isUpset;
  return !holdsAny(keepsakes, upsetters) && !holdsAny(hand, upsetters);
}
