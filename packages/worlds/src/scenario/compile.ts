import {
  type Checked,
  checkReference,
  checkRules,
  checkSchema,
  checkTemplate,
  deepFreeze,
  errorAt,
  hasErrors,
  under,
  type World,
} from "@walkers-wake/engine";
import { respell, type Stray } from "../json/respell.ts";
import { compileWritten } from "../schema/cards.ts";
import { withHints } from "../validate/hints.ts";
import { checkDistinct, checkNotShared, keysAt, namesFor } from "../validate/names.ts";
import { checkDeclared, checkStart } from "./position.ts";
import { type ScenarioSource, scenarioSchema } from "./schema.ts";

/** A valid scenario, with its extra templates added to its world. */
export interface Scenario
  extends Omit<ScenarioSource, "world" | "cardTemplates" | "boonPools" | "counters" | "marks" | "rules"> {
  readonly world: World;
}

/** Finds the world that a scenario names, or says why it cannot. */
export type WorldFinder = (name: string) => World | string;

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
    ...Object.entries(marks ?? {}).flatMap(([name, mark]) => under(["marks", name], checkRules(world, mark))),
    ...under(["rules"], checkRules(world, rules ?? {})),
    ...under(["start"], checkStart(world, source.start)),
    ...under(["expect"], checkDeclared(world, source.expect)),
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
