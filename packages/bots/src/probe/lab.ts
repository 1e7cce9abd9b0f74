import {
  arrange,
  BASE_HP,
  CONCEALED,
  depthOf,
  type GameState,
  type HandEntry,
  type HazardTemplate,
  hostsOf,
  possibleCards,
  type RunModifiers,
  resourcesOf,
  speaksOfPairs,
  stepsOf,
  type Template,
  THE_WALKER,
  TWIN,
  templateOf,
  type World,
} from "@walkers-wake/engine";

/** No card's name can start with this. */
const LIVE = "\0";
/** A card that does nothing but hit, to set off a hazard's hooks. */
export const MALLET = `${LIVE}${LIVE}`;
/** A counter with a bound up to this is used over its whole range, so cards are tried with it low and with it high. */
const WIDEST_GAUGE = 20;
const NOTHING = { kind: "None" } as const;

/** Where cards are tried. A hazard does nothing here, so that what happens is the card's doing; its live twin does all. */
export interface Lab {
  readonly world: World;
  readonly modifiers: RunModifiers;
  /** Hazards that no keyword tells apart, with the copies of them in the acts. The commonest come first. */
  readonly families: readonly { readonly members: readonly string[]; readonly copies: number }[];
  readonly timed: readonly string[];
  /** Player cards with a keyword, which other cards may count. */
  readonly tagged: readonly string[];
  /** Whether its rules speak of twins, so that a trial needs a pair. */
  readonly hasPairs: boolean;
  /** Whether some card replays another. It would be held until there is one to replay. */
  readonly replays: boolean;
}

export const liveId = (templateId: string): string => LIVE + templateId;
export const realId = (templateId: string): string => templateId.replace(LIVE, "");

function inert({ cost, keywords, timer, discardable, canExile, marks }: HazardTemplate): HazardTemplate {
  const hooks = { onCleared: NOTHING, onPartialClear: NOTHING, onDiscarded: NOTHING, onEndOfTurn: NOTHING };
  return { kind: "world", cost, keywords, timer, discardable, canExile, marks, ...hooks };
}

export function labOf(world: World, modifiers: RunModifiers): Lab {
  const entries = Object.entries(world.templates);
  const hazards = entries.filter((entry): entry is [string, HazardTemplate] => entry[1].kind === "world");
  const effect = { kind: "DealProgress", base: 1 } as const;
  const templates: Record<string, Template> = Object.fromEntries([
    ...entries,
    ...hazards.flatMap(([id, hazard]) => [
      [id, inert(hazard)],
      [liveId(id), hazard],
    ]),
    [MALLET, { kind: "player", energyCost: 0, exhaust: false, keywords: [], effect }],
  ]);
  const dealt = world.acts.flatMap(possibleCards);
  const tags = hazards.map(([, { keywords }]) =>
    String(keywords.map((keyword) => (keyword.startsWith(`${CONCEALED}:`) ? CONCEALED : keyword)).sort()),
  );
  const families = Array.from(new Set(tags), (shared) => {
    const members = hazards.filter((_, place) => tags[place] === shared).map(([id]) => id);
    return { members, copies: dealt.filter((id) => members.includes(id)).length };
  });
  return {
    world: { ...world, templates },
    modifiers,
    families: families.sort((a, b) => b.copies - a.copies),
    timed: hazards.filter(([, { timer }]) => timer).map(([id]) => id),
    hasPairs: hostsOf(world).some(({ host }) => speaksOfPairs(host)),
    tagged: entries.filter(([, { kind, keywords }]) => kind === "player" && keywords.length > 0).map(([id]) => id),
    replays: entries.some(([, template]) => stepsOf(template).some(({ effect }) => effect.kind === "Replay")),
  };
}

/** `count` of a list, going round it from the `from`th. */
export function cycled<T>(list: readonly T[], from: number, count = 1): T[] {
  return list.length === 0 ? [] : Array.from({ length: count }, (_, step) => list[(from + step) % list.length] as T);
}

/** The same position with its two oldest hazards paired. */
function withPair(world: World, state: GameState): GameState {
  const two = state.hand.filter(({ templateId }) => templateOf(world, templateId).kind === "world").slice(0, 2);
  const hand = state.hand.map((card) => (two.includes(card) ? { ...card, marks: { ...card.marks, [TWIN]: 1 } } : card));
  return { ...state, hand };
}

/**
 * The `index`th sampled position. Its hand is `first`, with ids from 1, and then some of the starter deck.
 * Those of odd index have more of what a card might count.
 */
export function positionIn(
  { world, modifiers, tagged, hasPairs, replays }: Lab,
  first: readonly HandEntry[],
  index: number,
): GameState {
  const more = index % 2;
  const deck = world.starterDeck;
  const frozen = cycled(deck, index, 1 + more).map((card) => ({ card, frozen: 2 }));
  const spread = [0, 3, 5].flatMap((place) => cycled(deck, index + place));
  const depths = first.map((entry) => depthOf(templateOf(world, typeof entry === "string" ? entry : entry.card)));
  const counters = Object.keys(world.counters ?? {}).map((name) => {
    const most = resourcesOf(world).get(name)?.max ?? 0;
    return [name, most > WIDEST_GAUGE ? 2 + more : Math.round(most * (more ? 0.75 : 0.25))];
  });
  const arrangement = {
    hand: [...first, ...spread, ...frozen, ...cycled(tagged, index >> 1, more)],
    playerDraw: cycled(deck, index + 1, 6),
    playerDiscard: cycled(deck, index + 7, 3),
    played: cycled(deck, index + 2, more + Number(replays)),
    held: cycled(deck, index + 4, more),
    destroyed: cycled(deck, index + 6, more),
    worldDraw: [...cycled(world.acts[0]?.cards ?? [], index, 5), THE_WALKER],
    hp: BASE_HP / 2 + 2 * more,
    energy: 2 + more,
    heat: 2 + more,
    light: Math.max(...depths),
    counters: Object.fromEntries(counters),
  };
  const state = arrange(world, arrangement, `probe ${index}`, modifiers);
  return {
    ...(hasPairs && index % 4 !== 0 ? withPair(world, state) : state),
    act: index % world.acts.length,
    turn: 3 + index,
  };
}
