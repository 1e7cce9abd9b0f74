import {
  type Card,
  type Change,
  depthOf,
  type GameState,
  hostsOf,
  type Part,
  type Powers,
  partsOf,
  type RunModifiers,
  rulebookOf,
  ruleFor,
  type Template,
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
  /** Whether the world's own rules, or a Blessing, look at the player's cards as a turn ends. */
  readonly isWatched: boolean;
  /** The templates and marks that do so while they are there. */
  readonly watchers: ReadonlySet<string>;
  /** The templates whose place in their row can matter. */
  readonly placed: ReadonlySet<string>;
  /** Whether hazards come in pairs, so that what befalls one remakes the other. */
  readonly hasPairs: boolean;
  /** The Light that shows every hazard of the world. */
  readonly deepest: number;
}

const FORECAST_NUMBERS: readonly unknown[] = ["cost", "hit", "energyCost", "keptProgress"];

/** A forecast goes by printed costs, and may err toward clearing. */
function onlyRaisesCost({ of, by = 0, times, max }: Change): boolean {
  const isRaise = typeof by === "number" ? by > 0 : (by.times ?? 1) > 0 && (by.plus ?? 0) >= 0 && (by.max ?? 0) >= 0;
  return of === "cost" && isRaise && times === undefined && max === undefined;
}

/** Whether it changes what a hit deals or must reach, or could make one that falls short worth having. */
function upsets({ triggers = [], changes = [] }: Powers): boolean {
  return (
    triggers.some(({ on }) => on === "hit" || on === "play") ||
    changes.some((change) => FORECAST_NUMBERS.includes(change.of) && !onlyRaisesCost(change))
  );
}

/** Whether it counts cards that any play would move. */
function countsPlayable(part: Part): boolean {
  if (part.type !== "count" || part.count.kind !== "Cards") return false;
  const { in: pile = "hand", where } = part.count;
  return (pile === "hand" || pile === "played") && where?.is !== "hazard";
}

const DURING_A_TURN: readonly unknown[] = [
  "effect",
  "onCleared",
  "onPartialClear",
  "onDiscarded",
  "hit",
  "clear",
  "play",
  "discard",
  "card",
];

/** Whether the end of a turn could go otherwise for it, by which cards were played. */
function watches(host: Template | Powers): boolean {
  return [...partsOf(host)].some((part) => {
    const { trigger, change, field } = part.place;
    if (DURING_A_TURN.includes(trigger?.on ?? change?.from ?? field)) return false;
    if (part.type === "count")
      return part.count.kind === "Times" || (part.count.kind === "Cards" && part.count.where?.is !== "hazard");
    if (part.type !== "effect") return false;
    if (part.effect.kind === "With" && part.effect.where?.is === "hazard") return false;
    const { isOnHand, mechanic } = ruleFor(part.effect);
    return Boolean(isOnHand || mechanic || "pick" in part.effect || "per" in part.effect);
  });
}

export function terrainOf(world: World, { keepsakes }: RunModifiers): Terrain {
  const parts = [...hostsOf(world).map(({ host }) => host), ...keepsakes].flatMap((host) => [...partsOf(host)]);
  const named = [...Object.entries(world.templates), ...Object.entries(world.marks ?? {})];
  const { orderedRows, heard } = rulebookOf(world, keepsakes);
  return {
    isUpset: [world.rules ?? {}, ...keepsakes].some(upsets),
    upsetters: new Set(named.filter(([, host]) => upsets(host)).map(([name]) => name)),
    heedsPlays: heard.play || parts.some(countsPlayable),
    isWatched: [world.rules ?? {}, ...keepsakes].some(watches),
    watchers: new Set(named.filter(([, host]) => watches(host)).map(([name]) => name)),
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

function isAnyPresent({ hand, keepsakes }: GameState, names: ReadonlySet<string>): boolean {
  return names.size > 0 && (holdsAny(keepsakes, names) || holdsAny(hand, names));
}

/** Whether hits and costs are now as they were measured, and a hit that falls short does nothing but its hook. */
export function isPredictable({ isUpset, upsetters }: Terrain, state: GameState): boolean {
  return !isUpset && !isAnyPresent(state, upsetters);
}

/** Whether it can matter, as the turn ends, which cards were played and which were left in hand. */
export function isWatchedAt({ isWatched, watchers }: Terrain, state: GameState): boolean {
  return isWatched || isAnyPresent(state, watchers);
}
