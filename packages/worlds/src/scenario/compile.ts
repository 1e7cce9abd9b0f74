import { type Checked, checkSchema, deepFreeze, errorAt, hasErrors, under, type World } from "@walkers-wake/engine";
import { respell, type Stray } from "../json/respell.ts";
import { compileWritten } from "../schema/cards.ts";
import { withHints } from "../validate/hints.ts";
import { checkNaming, namesFor } from "../validate/names.ts";
import { wording } from "../validate/wording.ts";
import { checkAdditions } from "../validate/written.ts";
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
  const shape = checkSchema(scenarioSchema, typed, wording);
  if (!shape.value) return { value: null, problems: withHints(shape.problems, strays, typed) };
  const base = findWorld(shape.value.world);
  if (typeof base === "string") return { value: null, problems: [errorAt(["world"], base)] };

  const names = namesFor(typed, base.tags ?? [], base);
  const { cardTemplates, boonPools, counters, marks, rules, ...source } = scenarioSchema.parse(
    respell(typed, scenarioSchema, names, strays),
  );
  const written = { cardTemplates, boonPools, counters, marks, rules };
  const world = deepFreeze({ ...base, ...compileWritten(written, base) });
  const problems = [
    ...checkNaming(typed),
    ...checkAdditions(written, base, world),
    ...under(["start"], checkStart(world, source.start)),
    ...under(["expect"], checkDeclared(world, source.expect)),
  ];
  return { value: hasErrors(problems) ? null : { ...source, world }, problems: withHints(problems, strays, typed) };
}

/** The WORLD that a scenario names, for a caller that must load it before `compileScenario` asks. */
export function worldNamedBy(data: unknown): string | undefined {
  return checkSchema(scenarioSchema, respell(data, scenarioSchema)).value?.world;
}
