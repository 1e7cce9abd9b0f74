import { ALL_HOOKS } from "../model/hooks.ts";
import { z } from "../zod.ts";
import { OF_RULES } from "./messages.ts";
import { type Fields, FORMAT_VERSION, MIGRATIONS, type Migration, type Part } from "./migrations.ts";
import { type Checked, checkSchema, errorAt } from "./problem.ts";

/** Where the parts lie in a value. A list stands for each of its items, and the field `*` for every field. */
export type Layout = Part | readonly [Layout] | { readonly [field: string]: Layout };

/** A kind of stored thing: its shape today, and where a migration finds its parts. */
export interface Format<T> {
  readonly schema: z.ZodType<T>;
  readonly layout: Layout;
}

const PAUSED = { stack: [{ effect: "effect" }], choice: { effect: "effect" } } as const;
const POWERS = { triggers: [{ effect: "effect" }] } as const;

function effectsIn(...fields: string[]): Record<string, Layout> {
  return Object.fromEntries(fields.map((field) => [field, "effect"]));
}

const CARD = { ...effectsIn("effect", ...ALL_HOOKS), intents: ["effect"], ...POWERS } as const;

const INSIDE: { readonly [P in Part]?: Layout } = {
  effect: { steps: ["effect"], branches: ["effect"], ...effectsIn("then", "else", "do") },
  entry: { world: "world" },
  event: PAUSED,
  modifiers: { keepsakes: ["template"] },
  state: { ...PAUSED, modifiers: "modifiers" },
  template: { ...CARD, upgrade: CARD },
  view: { ...PAUSED, modifiers: "modifiers" },
  world: { templates: { "*": "template" }, marks: { "*": POWERS }, rules: POWERS },
};

export const formatVersionField = z.literal(FORMAT_VERSION);

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function applyStep(step: Migration, layout: Layout, data: unknown): unknown {
  if (Array.isArray(layout)) return Array.isArray(data) ? data.map((item) => applyStep(step, layout[0], item)) : data;
  if (!isFields(data)) return data;
  if (typeof layout === "string") {
    const inner = applyStep(step, INSIDE[layout] ?? {}, data) as Fields;
    return step[layout]?.(inner) ?? inner;
  }
  const places = new Map<string, Layout>(Object.entries(layout));
  return Object.fromEntries(
    Object.entries(data).map(([field, value]) => {
      const place = places.get(field) ?? places.get("*");
      return [field, place ? applyStep(step, place, value) : value];
    }),
  );
}

export function migrate(layout: Layout, data: unknown, steps: readonly Migration[]): unknown {
  return steps.reduce((older, step) => applyStep(step, layout, older), data);
}

/** Whether a later release wrote it. */
export function isNewer(record: unknown): boolean {
  return isFields(record) && typeof record.formatVersion === "number" && record.formatVersion > FORMAT_VERSION;
}

/**
 * Migrates what was stored in format `version`, which is its own `formatVersion` unless given, and then parses it.
 * Parsing fills in defaults, so a hash or checksum must be verified before this.
 */
export function readStored<T>({ schema, layout }: Format<T>, stored: unknown, version?: number): Checked<T> {
  const own = isFields(stored) ? stored.formatVersion : undefined;
  const from = version ?? own;
  if (typeof from !== "number" || !Number.isInteger(from) || from < 1 || from >= FORMAT_VERSION)
    return checkSchema(schema, stored);
  try {
    const data = migrate(layout, stored, MIGRATIONS.slice(from - 1));
    return checkSchema(schema, own === undefined ? data : { ...(data as Fields), formatVersion: FORMAT_VERSION });
  } catch {
    return { value: null, problems: [errorAt([], OF_RULES.notOfFormat(from))] };
  }
}
