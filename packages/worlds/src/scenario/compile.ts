import {
  type Checked,
  checkReference,
  checkSchema,
  checkTemplate,
  deepFreeze,
  errorAt,
  type HandEntry,
  hasErrors,
  type Problem,
  timerOf,
  under,
  type World,
} from "@walkers-wake/engine";
import { respell, type Stray } from "../json/respell.ts";
import { compileWritten } from "../schema/cards.ts";
import { withHints } from "../validate/hints.ts";
import { checkDistinct, checkNotShared, keysAt, namesFor } from "../validate/names.ts";
import { type ScenarioSource, scenarioSchema } from "./schema.ts";

/** A valid scenario, with its extra templates added to its world. */
export interface Scenario
  extends Omit<ScenarioSource, "world" | "cardTemplates" | "boonPools" | "counters" | "marks" | "rules"> {
  readonly world: World;
}

/** Finds the world that a scenario names, or says why it cannot. */
export type WorldFinder = (name: string) => World | string;

const PILES = {
  playerDraw: "player",
  playerDiscard: "player",
  played: "player",
  held: "player",
  destroyed: "player",
  keepsakes: "keepsake",
  worldDraw: "world",
} as const;

function checkHandEntry(world: World, entry: HandEntry): Problem[] {
  const { card, progress = 0, timer } = typeof entry === "string" ? { card: entry } : entry;
  const template = Object.hasOwn(world.templates, card) ? world.templates[card] : undefined;
  if (!template) return [errorAt([], `Unknown card "${card}"`)];
  if (timer && !timerOf(template)) return [errorAt(["timer"], `"${card}" has no timer`)];
  if (progress === 0) return [];
  if (template.kind !== "world") return [errorAt(["progress"], "Only a hazard has progress")];
  return progress < template.cost
    ? []
    : [errorAt(["progress"], `"${card}" would be cleared at ${template.cost} progress`)];
}

function checkStart(world: World, start: ScenarioSource["start"]): Problem[] {
  const piles = Object.entries(PILES).flatMap(([pile, to]) =>
    (start[pile as keyof typeof PILES] ?? []).flatMap((name, index) =>
      checkReference(world, { path: [pile, index], to, name }, true),
    ),
  );
  return [
    ...(start.hand ?? []).flatMap((entry, index) => under(["hand", index], checkHandEntry(world, entry))),
    ...piles,
  ];
}

export function compileScenario(data: unknown, findWorld: WorldFinder): Checked<Scenario> {
  const strays: Stray[] = [];
  const typed = respell(data, scenarioSchema, {}, strays);
  const shape = checkSchema(scenarioSchema, typed);
  if (!shape.value) return { value: null, problems: withHints(shape.problems, strays) };
  const base = findWorld(shape.value.world);
  if (typeof base === "string") return { value: null, problems: [errorAt(["world"], base)] };

  const extras = keysAt(typed, "cardTemplates");
  const names = namesFor(
    [...Object.keys(base.templates), ...extras],
    [...Object.keys(base.boonPools), ...keysAt(typed, "boonPools")],
    base.tags ?? [],
  );
  const { cardTemplates, boonPools, counters, marks, rules, ...source } = scenarioSchema.parse(
    respell(typed, scenarioSchema, names, strays),
  );
  const world = deepFreeze({ ...base, ...compileWritten({ cardTemplates, boonPools, counters, marks, rules }, base) });
  const problems = [
    ...under(["cardTemplates"], [...checkDistinct(extras), ...checkNotShared(extras)]),
    ...Object.entries(cardTemplates).flatMap(([id, template]) =>
      under(["cardTemplates", id], checkTemplate(world, template)),
    ),
    ...Object.keys(boonPools).flatMap((id) =>
      (world.boonPools[id] ?? []).flatMap((name, index) =>
        checkReference(world, { path: ["boonPools", id, index], to: "card", name }),
      ),
    ),
    ...under(["start"], checkStart(world, source.start)),
  ];
  // An extra template may replace one of the world's own, but its other cards still count on its kind.
  for (const [id, { kind }] of Object.entries(cardTemplates)) {
    if (Object.hasOwn(base.templates, id) && base.templates[id]?.kind !== kind) {
      problems.push(errorAt(["cardTemplates", id, "kind"], `"${id}" is another kind of card in ${base.id}`));
    }
  }
  return { value: hasErrors(problems) ? null : { ...source, world }, problems: withHints(problems, strays) };
}

/** The WORLD that a scenario names, for a caller that must load it before `compileScenario` asks. */
export function worldNamedBy(data: unknown): string | undefined {
  return scenarioSchema.safeParse(respell(data, scenarioSchema)).data?.world;
}
