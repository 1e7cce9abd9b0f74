import {
  ACT_COUNT,
  amountField,
  nameField,
  pictureField,
  poolField,
  proseField,
  type Stamp,
  templateField,
} from "@walkers-wake/engine";
import { RARITIES, sceneSchema } from "@walkers-wake/journey";
import * as z from "zod";
import type { PackageFiles } from "../package/files.ts";
import type { AssetBindings, BundleProblem } from "../schema/bundle.ts";
import { cardsSchema, copiesSchema } from "../schema/cards.ts";
import { copyField, worldIdField } from "../schema/fields.ts";

/** What `extends` says for the Journey. */
export const THE_JOURNEY = "journey";

const MOST_LISTED = 100;
const listOf = <T extends z.ZodType>(item: T): z.ZodOptional<z.ZodArray<T>> =>
  z.array(item).max(MOST_LISTED).optional();

const encounterSchema = z.strictObject({
  story: proseField,
  insetKey: pictureField.optional(),
  options: sceneSchema.shape.options.max(4),
});

/** A pack's `pack.json`: what it is, and where its cards go. */
export const packSchema = z.strictObject({
  formatVersion: z.literal(1),
  packId: worldIdField,
  name: copyField(40),
  tagline: copyField(60),
  extends: worldIdField,
  addToActs: listOf(
    z.strictObject({ act: z.int().min(1).max(ACT_COUNT), templateId: templateField, count: amountField }),
  ),
  addToPools: listOf(z.strictObject({ pool: poolField, templateId: templateField, weight: amountField.optional() })),
  addToStarterDeck: copiesSchema.optional(),
  offers: listOf(z.strictObject({ templateId: templateField, rarity: z.enum(RARITIES), build: nameField.optional() })),
  omens: listOf(templateField),
  encounters: z.record(nameField, encounterSchema).optional(),
  decks: z.record(nameField, z.strictObject({ pitch: proseField, cards: copiesSchema })).optional(),
});

/** A pack's `cards.json`, which is part of a world's. */
export const packCardsSchema = cardsSchema
  .pick({ keywords: true, counters: true, marks: true, rules: true, boonPools: true })
  .extend({ cardTemplates: cardsSchema.shape.cardTemplates.default({}) });

export type Placing = z.output<typeof packSchema>;
export type PackCards = z.output<typeof packCardsSchema>;

/** The fields that only one kind of pack may use. */
export const ONLY_FOR = {
  world: {
    pack: ["addToActs", "addToPools", "addToStarterDeck"],
    cards: ["keywords", "counters", "rules", "boonPools"],
  },
  journey: { pack: ["offers", "omens", "encounters", "decks"], cards: [] },
} as const;

export interface PackProblem extends Omit<BundleProblem, "part"> {
  readonly part: "pack" | "cards";
}

/** A pack as it was typed. Its names are matched when it is applied, since what it extends may have changed by then. */
export interface PackSource {
  readonly pack: unknown;
  readonly cards: unknown;
  readonly version?: string;
  /** Paths in the package, by the key that each file's name gives. */
  readonly pictures: AssetBindings;
}

/** A pack whose shape is sound. Whether it fits what it extends is found each time that it is applied. */
export interface Pack extends PackSource, Pick<Stamp, "id" | "name"> {
  readonly tagline: string;
  readonly extends: string;
  /** The paths of the pictures that it uses, by the keys that its cards have in play. */
  readonly assets: AssetBindings;
}

export interface PackPackage {
  readonly pack: Pack;
  /** Its data, its scenarios and the pictures that it uses. */
  readonly files: PackageFiles;
}
