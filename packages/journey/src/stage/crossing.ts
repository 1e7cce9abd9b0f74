import {
  deepFreeze,
  type Effect,
  EXIT_CARDS,
  type HazardTemplate,
  MAX_AMOUNT,
  type PlayerTemplate,
  Random,
  SUMMON_DOOR,
  seedStream,
  type Template,
  THE_WALKER,
  templateOf,
  toolHazards,
  type World,
} from "@walkers-wake/engine";
import { type Atlas, deckCards, type Guest, givenByScenes } from "../atlas/atlas.ts";
import { JOURNEY_TAGS } from "../atlas/catalogue.ts";
import { claim, freeName, partsFor } from "../atlas/names.ts";
import { LEAST_RAISED } from "../model/limits.ts";
import type { Offer, Setup } from "../model/state.ts";
import { sampleActs } from "./acts.ts";
import { waresIn } from "./pools.ts";
import { dearerIn, termsOf } from "./terms.ts";

/** A world as a Journey plays it. */
export interface Stage {
  readonly world: World;
  /** The name there of one of the Atlas's cards, and back. They differ only where the world has a card of that name. */
  localId(id: string): string;
  atlasId(localId: string): string;
  /** The boon pools whose offers are the Journey's. */
  readonly drafts: ReadonlyMap<string, Offer["from"]>;
}

const OWNER = "Journey";

function underPressure(world: World, dearer: number): Record<string, Template> {
  const tools = toolHazards(world);
  const pressed = ([id, each]: [string, Template]): [string, Template] => {
    const isRaised = each.kind === "world" && each.cost >= LEAST_RAISED && !tools.has(id) && !EXIT_CARDS.includes(id);
    return [id, isRaised ? { ...each, cost: Math.min(MAX_AMOUNT, each.cost + dearer) } : each];
  };
  return Object.fromEntries(Object.entries(world.templates).map(pressed));
}

/** All that could be carried into a world, or found in it. One world serves every Pack, so bots rate it only once. */
export function carriable(atlas: Atlas, { locked }: Setup): string[] {
  const { wares, omens, guests, rules } = atlas;
  return [
    ...Object.keys(rules.decks).flatMap((deck) => deckCards(atlas, deck)),
    ...Object.keys(wares).filter((id) => !locked.includes(id)),
    ...givenByScenes(atlas),
    ...rules.depths.flatMap(({ cards = [] }) => cards),
    ...guests.flatMap(({ memories }) => memories),
    ...omens,
    rules.bag.template,
  ];
}

const offering = (setId: string, offeredCount: number): Effect => ({
  kind: "OfferBoon",
  setId,
  offeredCount,
  chooseCount: 1,
});

/** One of the three worlds: its own cards under the stage's pressure, the Journey's beside them, Bags, and a harder Walker. */
export function crossingOf(atlas: Atlas, setup: Setup, guest: Guest, stage: number): Stage {
  const { world: own } = guest;
  const terms = termsOf(atlas, setup.depth, stage);
  const wanted = partsFor(atlas, carriable(atlas, setup));
  const local = underPressure(own, dearerIn(atlas, guest, stage));
  // A shared card is the same card in both, and the Journey's has the upgrade.
  const isShared = (id: string): boolean => atlas.shared.includes(id) && id in wanted.templates;
  const rivals = Object.fromEntries(Object.entries(local).filter(([id]) => !isShared(id)));
  const added = claim({ templates: rivals, marks: own.marks ?? {} }, wanted, OWNER);
  const { idOf } = added;

  const [bagPool, walkerPool] = ["bag", "walker"].map((name) =>
    freeName(name, OWNER, (each) => Object.hasOwn(own.boonPools, each)),
  ) as [string, string];
  const cards = waresIn(atlas, setup, terms, "cards");
  const bag = idOf(atlas.rules.bag.template);
  const walker = templateOf(own, THE_WALKER) as HazardTemplate;
  const templates = {
    ...local,
    ...added.templates,
    [bag]: { ...(added.templates[bag] as HazardTemplate), onCleared: offering(bagPool, terms.bagOffer) },
    // Discarded unplayed, it would be a whole deck away, with the threat coming every turn.
    [SUMMON_DOOR]: { ...(templateOf(own, SUMMON_DOOR) as PlayerTemplate), retain: true },
    [THE_WALKER]: {
      ...walker,
      cost: Math.min(MAX_AMOUNT, terms.walkerCost),
      keepsProgress: true,
      onCleared: { kind: "Sequence", steps: [offering(walkerPool, atlas.rules.walkerOffer), walker.onCleared] },
    } satisfies HazardTemplate,
  };
  // A run's modifiers hold its own sample. This one is what bots take to be usual.
  const usual = sampleActs(atlas, guest, terms, bag, new Random(seedStream(own.id, "usual")));
  const world: World = deepFreeze({
    ...own,
    leadsOn: true,
    omens: atlas.omens.map(idOf),
    ...(atlas.packs && { packs: atlas.packs }),
    tags: [...new Set([...(own.tags ?? []), ...JOURNEY_TAGS])],
    templates,
    marks: { ...own.marks, ...added.marks },
    boonPools: {
      ...own.boonPools,
      [bagPool]: cards.map(([id]) => idOf(id)),
      [walkerPool]: waresIn(atlas, setup, terms, "rare keepsakes").map(([id]) => idOf(id)),
    },
    poolWeights: { ...own.poolWeights, [bagPool]: cards.map(([, weight]) => weight) },
    acts: own.acts.map(({ name }, act) => ({ name, cards: usual[act] ?? [] })),
  });
  const back = new Map(Object.keys(wanted.templates).map((id) => [idOf(id), id]));
  return {
    world,
    localId: idOf,
    atlasId: (id) => back.get(id) ?? id,
    drafts: new Map([
      [bagPool, "bag"],
      [walkerPool, "walker"],
    ]),
  };
}
