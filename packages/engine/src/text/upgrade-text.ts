import type { Template } from "../model/template.ts";
import { upgradedId } from "../model/upgrades.ts";
import { templateOf, type World } from "../model/world.ts";
import { cardTraits, templateClauses } from "./card-text.ts";
import { formatLine, joinLines, type Line, line } from "./line.ts";

type Grain = "section" | "sentence";

function costText(template: Template): Line[] {
  if (template.kind === "keepsake") return [];
  return [line`costs ${template.kind === "world" ? template.cost : `${template.energyCost} Energy`}`];
}

/** The cost, each trait and each section or sentence of the rules, as clauses. */
function factsOf(world: World, id: string, by: Grain): Line[] {
  const sections = templateClauses(world, templateOf(world, id)).flatMap(({ label, clauses }) => {
    const parts = by === "sentence" ? clauses : [joinLines(clauses, ", ")];
    return parts.map((part) => line`${label ? `${label}: ` : ""}${part}`);
  });
  return [...costText(templateOf(world, id)), ...cardTraits(world, id).map((trait) => line`${trait}`), ...sections];
}

/** What an upgraded card has that it had not before or, if it only loses something, that. */
export function upgradeChanges(world: World, id: string, by: Grain): Line {
  const base = Object.keys(world.templates).find((each) => upgradedId(each) === id);
  const [before, after] = [base === undefined ? [] : factsOf(world, base, by), factsOf(world, id, by)];
  const beyond = (facts: Line[], others: Line[]): Line[] =>
    facts.filter((fact) => !others.some((other) => formatLine(other) === formatLine(fact)));
  const [added, lost] = [beyond(after, before), beyond(before, after)];
  if (added.length > 0) return joinLines(added, "; ");
  return lost.length > 0 ? line`no longer ${joinLines(lost, "; ")}` : [];
}

/** " (deal 4 Progress)", or nothing if its words are the same. */
export function upgradeText(world: World, id: string): Line {
  const changes = upgradeChanges(world, id, "section");
  return changes.length > 0 ? line` (${changes})` : [];
}
