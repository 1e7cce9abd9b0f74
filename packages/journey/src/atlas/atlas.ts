import {
  ACT_COUNT,
  deepFreeze,
  markRuleSchema,
  nameField,
  stampsSchema,
  type Template,
  templateSchema,
  type World,
  withUpgrades,
  worldSchema,
} from "@walkers-wake/engine";
import * as z from "zod";
import { GIFT, MEMORY, WORLD_COUNT } from "../model/limits.ts";
import { names } from "../model/state.ts";
import { alwaysSchema, type Book, dearerSchema, type Passage, rulesSchema, sceneSchema, wareSchema } from "./book.ts";
import { claim, type Parts } from "./names.ts";

const guestSchema = z.strictObject({
  name: z.string().max(100),
  world: worldSchema,
  memories: names,
  /** A hazard of the Atlas, which has no cost or intents until it is given a phase. */
  mask: nameField,
  always: alwaysSchema,
  dearer: dearerSchema.optional(),
});

export const atlasSchema = z.strictObject({
  /** Every card, Keepsake, Memory, Omen and Mask, each under an id that no other has. */
  templates: z.record(nameField, templateSchema),
  marks: z.record(nameField, markRuleSchema),
  /** The cards that every world has too. */
  shared: names,
  wares: z.record(nameField, wareSchema),
  omens: names,
  scenes: z.record(nameField, sceneSchema),
  stops: names,
  encounters: names,
  rules: rulesSchema,
  guests: z.array(guestSchema).min(WORLD_COUNT).max(100),
  /** Its own, and those of its worlds. */
  packs: stampsSchema.optional(),
});

/** All that a Journey is played from: its own content, and the worlds in its pool. Plain JSON, deeply frozen. */
export type Atlas = Readonly<z.output<typeof atlasSchema>>;
export type Guest = Atlas["guests"][number];

/** A world that may be crossed. */
export interface Visitor {
  readonly name: string;
  readonly world: World;
  readonly passage?: Passage;
}

function mapped<A, B>(all: Readonly<Record<string, A>>, change: (each: A, id: string) => B): Record<string, B> {
  return Object.fromEntries(Object.entries(all).map(([id, each]) => [id, change(each, id)]));
}

/** A Mask as a hazard. It has no true cost until it is given a phase. */
export function maskTemplate({ name: _, ...powers }: NonNullable<Passage["mask"]>): Template {
  return templateSchema.parse({ kind: "world", cost: 1, ...powers });
}

function partsOf({ memories = {}, mask, marks = {} }: Passage): Parts {
  const templates: Record<string, Template> = mapped(memories, (each) => ({ ...each, keywords: [MEMORY] }));
  return { templates: mask ? { ...templates, [mask.name]: maskTemplate(mask) } : templates, marks };
}

/** `shared` are the cards of every world: the starters, and the way out. */
export function atlasOf(book: Book, shared: Readonly<Record<string, Template>>, visitors: readonly Visitor[]): Atlas {
  const { wares, omens, extras, starters, common, scenes, rules } = book;
  const upgradable = mapped(shared, (each, id) =>
    starters[id] ? ({ ...each, upgrade: starters[id] } as Template) : each,
  );
  const own = {
    ...upgradable,
    ...mapped(wares, ({ card }) => card),
    ...omens,
    ...extras,
    ...partsOf(common).templates,
  };
  const [templates, marks] = [withUpgrades(own), { ...book.marks }];
  const guests = visitors.map(({ name, world, passage = {} }): Guest => {
    const added = claim({ templates, marks }, partsOf(passage), name);
    Object.assign(templates, added.templates);
    Object.assign(marks, added.marks);
    return {
      name,
      world,
      memories: passage.memories ? Object.keys(passage.memories).map(added.idOf) : Object.keys(common.memories),
      mask: passage.mask ? added.idOf(passage.mask.name) : common.mask.name,
      always: passage.always ?? Array.from({ length: ACT_COUNT }, () => []),
      ...(passage.dearer && { dearer: passage.dearer }),
    };
  });
  return deepFreeze({
    templates,
    marks,
    shared: Object.keys(shared),
    wares: mapped(wares, ({ card: _, ...ware }) => ware),
    omens: Object.keys(omens),
    scenes: { [GIFT]: scenes.gift, ...scenes.stops, ...scenes.encounters },
    stops: Object.keys(scenes.stops),
    encounters: Object.keys(scenes.encounters),
    rules,
    guests,
  });
}

export function guestOf({ guests }: Atlas, worldId: string): Guest {
  const guest = guests.find(({ world }) => world.id === worldId);
  if (!guest) throw new Error(`This Journey has no world "${worldId}"`);
  return guest;
}

export function sceneOf({ scenes }: Atlas, id: string): Atlas["scenes"][string] {
  const scene = Object.hasOwn(scenes, id) && scenes[id];
  if (!scene) throw new Error(`This Journey has no scene "${id}"`);
  return scene;
}

/** The cards and Keepsakes that some scene gives by name. */
export function givenByScenes({ scenes }: Atlas): string[] {
  const steps = Object.values(scenes).flatMap(({ options }) => options.flatMap((option) => option.steps));
  return steps.flatMap((step) => (step.kind === "Gain" && step.template) || []);
}

export function deckCards({ rules }: Atlas, deck: string): string[] {
  return Object.entries(rules.decks[deck]?.cards ?? {}).flatMap(([id, copies]) => Array<string>(copies).fill(id));
}

export function isKeepsake({ templates }: Atlas, id: string): boolean {
  return templates[id]?.kind === "keepsake";
}
