import {
  type Effect,
  type Random,
  rememberedFor,
  ruleFor,
  stepsOf,
  type Template,
  upgradedId,
} from "@walkers-wake/engine";
import { type Atlas, deckCards, type Facts, isKeepsake } from "@walkers-wake/journey";
import type { Leaning } from "./fit.ts";

/** All that crosses a Door. */
export type Kit = Pick<Facts, "pack" | "keepsakes" | "maxHp">;

export const buildsOf = rememberedFor(({ wares }: Atlas) => [
  ...new Set(Object.values(wares).flatMap(({ builds }) => builds)),
]);

/** A card as it was before its upgrade. */
export function baseId({ templates }: Atlas, id: string): string {
  const base = id.slice(0, -1);
  return upgradedId(base) === id && templates[base] ? base : id;
}

export function buildsServed(atlas: Atlas, id: string): readonly string[] {
  return atlas.wares[baseId(atlas, id)]?.builds ?? [];
}

export function cardsOfBuild(atlas: Atlas, build: string): string[] {
  return Object.keys(atlas.wares).filter((id) => !isKeepsake(atlas, id) && buildsServed(atlas, id).includes(build));
}

/** What an X cost is taken to be. */
const USUAL_X = 2;

/** The things that a Pack can have too much or too little of. */
const STAPLES: readonly ((effect: Effect) => boolean)[] = [
  (effect) => ruleFor(effect).progress !== undefined && !ruleFor(effect).nests,
  (effect) => ruleFor(effect).refills?.(effect) === "hand",
  (effect) => ruleFor(effect).refills?.(effect) === "energy",
];

/** What a card costs on each pass through the deck, and whether it gives each staple. */
const makeUp = rememberedFor((template: Template): number[] => {
  if (template.kind !== "player" || template.exhaust) return [];
  const effects = stepsOf(template).map(({ effect }) => effect);
  return [
    template.energyCost === "X" ? USUAL_X : template.energyCost,
    ...STAPLES.map((isStaple) => Number(effects.some(isStaple))),
  ];
});

/**
 * Its ways are the share of a thing's use that will be in the Wake, the make-up of the Pack, and how
 * much the kit has of each build.
 */
export function leaningOf(atlas: Atlas, { pack, keepsakes }: Kit, inWake: number): Leaning {
  const cards = pack.map((id) => makeUp(atlas.templates[id] as Template));
  const served = [...pack, ...keepsakes].flatMap((id) => buildsServed(atlas, id));
  const ways = [
    inWake,
    ...Array.from({ length: STAPLES.length + 1 }, (_, way) => cards.reduce((sum, card) => sum + (card[way] ?? 0), 0)),
    ...buildsOf(atlas).map((build) => served.filter((each) => each === build).length),
  ];
  return { ways, things: [...new Set([...pack, ...keepsakes].map((id) => baseId(atlas, id)))].sort() };
}

const [OWN_CARDS, OTHER_CARDS, LEFT_OUT] = [3, 2, 4];

/** A kit such as the middle of a Journey might have: a starter deck, less some of it, with wares mostly of its build. */
export function sampleKit(atlas: Atlas, deck: string, random: Random): Pick<Kit, "pack" | "keepsakes"> {
  const build = atlas.rules.decks[deck]?.build;
  const take = (isKept: boolean, count: number, wanted?: string): string[] =>
    random.take(
      Object.keys(atlas.wares).filter(
        (id) => isKeepsake(atlas, id) === isKept && (!wanted || buildsServed(atlas, id).includes(wanted)),
      ),
      count,
    );
  return {
    pack: [
      ...random.shuffle(deckCards(atlas, deck)).slice(LEFT_OUT),
      ...take(false, OWN_CARDS, build),
      ...take(false, OTHER_CARDS),
    ],
    keepsakes: [...new Set([...take(true, 1, build), ...take(true, 1)])],
  };
}
