import type { Reference } from "../effects/rule.ts";
import { ruleFor } from "../effects/table.ts";
import type { Template } from "../model/template.ts";
import type { Powers } from "./powers.ts";
import { type Part, partsOf } from "./walk.ts";

function named(field: string, to: Reference["to"], name: string | undefined): Reference[] {
  return name === undefined ? [] : [{ path: [field], to, name }];
}

function ownReferences(part: Part): Reference[] {
  if (part.type === "effect") return ruleFor(part.effect).references?.(part.effect) ?? [];
  if (part.type === "trigger") return named("counter", "counter", part.trigger.counter);
  if (part.type === "change") return [];
  if (part.type === "filter") {
    const { keyword, mark, template } = part.filter;
    return [
      ...named("keyword", "keyword", keyword),
      ...named("mark", "mark", mark),
      ...named("template", "card", template),
    ];
  }
  const { count } = part;
  if (count.kind === "Times") return named("counter", "counter", count.counter);
  if (count.kind === "Counter") return named("name", "counter", count.name);
  return count.kind === "Mark" ? named("name", "mark", count.name) : [];
}

function written(field: string, to: Reference["to"], amounts: object = {}): Reference[] {
  return Object.keys(amounts).map((name) => ({ path: [field, name], to, name, isWritten: true }));
}

/** Every name in the rules of a template, a mark or a world, with its path there. */
export function referencesOf(host: Template | Powers): Reference[] {
  return [
    ...("pays" in host ? written("pays", "counter", host.pays) : []),
    ...("marks" in host ? written("marks", "mark", host.marks) : []),
    ...[...partsOf(host)].flatMap((part) =>
      ownReferences(part).map((each) => ({ ...each, path: [...part.path, ...each.path] })),
    ),
  ];
}
