import { DEPTH_RULES, MAX_DEPTH } from "@walkers-wake/progression";
import * as z from "zod";
import { OF_FIELDS } from "../messages/fields.ts";
import { copyField, worldIdField } from "./fields.ts";

export const FORMAT_VERSION = 1;

export const HELP_BUDGET = { entries: 5, characters: 160 } as const;

export const metaSchema = z.strictObject({
  formatVersion: z.literal(FORMAT_VERSION),
  worldId: worldIdField,
  name: copyField(40),
  tagline: copyField(60),
  story: copyField(260),
  /** What the world does to the player, and how the player answers. */
  verb: copyField(16),
  response: copyField(40),
  difficulty: z.int().min(1).max(5),
  victory: copyField(160),
  defeat: copyField(160),
  help: z
    .array(copyField(HELP_BUDGET.characters))
    .min(1)
    .max(HELP_BUDGET.entries, OF_FIELDS.longHelp(HELP_BUDGET.entries)),
  /** The Omen that each depth adds. */
  depths: z
    .array(z.enum([...DEPTH_RULES.keys()]))
    .length(MAX_DEPTH, OF_FIELDS.depthCount(MAX_DEPTH))
    .refine((names) => new Set(names).size === names.length, OF_FIELDS.sameOmen)
    .optional(),
});

export type WorldMetaSource = z.input<typeof metaSchema>;
export type WorldMeta = Readonly<z.output<typeof metaSchema>>;
