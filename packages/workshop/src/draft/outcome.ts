// How a scenario comes out, in an author's words.
import type { Checked, Path, World } from "@walkers-wake/engine";
import {
  compileScenario,
  foldName,
  type Mismatch,
  runScenario,
  type Scenario,
  traceScenario,
} from "@walkers-wake/worlds";
import type { PackageFiles } from "@walkers-wake/worlds/package";
import { childOf, entriesOf, valueAt } from "../json/paths.ts";
import { labelOf, listed, wordOf } from "../schema/words.ts";
import { dataOf, withField } from "./files.ts";

/** The last step in the path of a failed scenario's problem. It is no field: the panel shows it above the form. */
export const RESULT = "its result";

export function scenarioAt(files: PackageFiles, file: string, path: Path, world: World): Checked<Scenario> {
  const find = (name: string): World | string =>
    foldName(name) === world.id ? world : `This world's id is "${world.id}"`;
  return compileScenario(valueAt(dataOf(files, file), path), find);
}

/** A card in a pile: "Puddle (progress 2, Rust 1)". */
function cardOf(entry: unknown): string {
  const details = [...entriesOf(entry), ...entriesOf(childOf(entry, "marks"))].flatMap(([key, count]) =>
    typeof count === "number" && count > 0 ? `${key} ${count}` : [],
  );
  return String(childOf(entry, "card") ?? entry) + (details.length > 0 ? ` (${details.join(", ")})` : "");
}

/** The cards of one pile that the other has no copy for. */
function surplus(pile: readonly unknown[], other: readonly unknown[]): string[] {
  return [...Map.groupBy(pile, cardOf)].flatMap(([card, { length }]) => {
    const count = length - other.filter((each) => cardOf(each) === card).length;
    return count > 1 ? `${count} × ${card}` : count === 1 ? card : [];
  });
}

function wordsFor({ path, expected, actual = [] }: Mismatch): string {
  const [field, counter] = path.map(String) as [string, string?];
  const label = counter ?? labelOf(field, "expect");
  if (!Array.isArray(expected) || !Array.isArray(actual)) {
    const [now, before] = [actual, expected].map((each) => wordOf(field, each));
    return `${label}: ${now}, where ${before} was expected.`;
  }
  const [gained, lost] = [surplus(actual, expected), surplus(expected, actual)];
  if (gained.length > 0 && lost.length > 0) return `${label}: now has ${listed(gained)}, and lacks ${listed(lost)}.`;
  if (gained.length > 0) return `${label}: now has ${listed(gained)}.`;
  return lost.length > 0 ? `${label}: lacks ${listed(lost)}.` : `${label}: has the same cards in another order.`;
}

/** Empty if it passes. */
export function differencesIn(scenario: Scenario): string[] {
  if (runScenario(scenario).passed) return [];
  const { state, refused, mismatches } = traceScenario(scenario);
  const { refused: barred = null, choosing, offered } = scenario.expect;
  // Whatever else differs only follows from these.
  if (refused && refused.step !== barred) return [`Step ${refused.step + 1} cannot be played. ${refused.message}`];
  if (!refused && barred !== null) return [`Step ${barred + 1} is allowed, where it was expected to be refused.`];
  if (state.choice && !refused && !choosing && !offered) return ["A choice is still open after the last step."];
  return mismatches.length > 0 ? mismatches.map(wordsFor) : ["Its events do not all happen, in that order."];
}

/** The package with that scenario expecting what now happens. It loses any steps that cannot be played. */
export function withResult(files: PackageFiles, file: string, path: Path, scenario: Scenario): PackageFiles {
  const { state, events, refused, mismatches } = traceScenario(scenario);
  const { steps, expect } = scenario;
  const edits = mismatches.map(({ path: at, actual }): [Path, unknown] => [["expect", ...at], actual]);
  if ((refused?.step ?? null) !== (expect.refused ?? null)) edits.push([["expect", "refused"], undefined]);
  if (refused && refused.step !== expect.refused) edits.push([["steps"], steps.slice(0, refused.step)]);
  if (state.choice) edits.push([["expect", "choosing"], true]);
  const wanted = expect.events?.map(foldName);
  const happened = events.map(({ type }) => type).filter((type) => wanted?.includes(foldName(type)));
  const isMet = runScenario({ ...scenario, expect: { events: expect.events, refused: refused?.step } }).passed;
  if (!isMet) edits.push([["expect", "events"], happened]);
  return edits.reduce((sofar, [at, value]) => withField(sofar, file, [...path, ...at], value), files);
}
