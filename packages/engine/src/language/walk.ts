import type { With } from "../effects/kinds/with.ts";
import type { Path } from "../effects/rule.ts";
import type { Effect } from "../effects/table.ts";
import { ALL_HOOKS, type Hook } from "../model/hooks.ts";
import type { Template } from "../model/template.ts";
import { type Amount, type Condition, type Count, type Filter, isCount } from "./amount.ts";
import type { Change, Powers, Trigger } from "./powers.ts";

// Every effect names its parts alike, so this finds them with no help from any: `when` is a condition, `where` a filter,
// `then`, `else` and `do` are effects, `steps` and `branches` are lists of them, and a count is known by its kind.

/** What a part of some rules stands in. */
export interface Place {
  readonly field: Hook | "effect" | "trigger" | "change";
  readonly trigger?: Trigger;
  readonly change?: Change;
  /** Whether something around it, a `With` or a filter's `when`, makes a card `it`. */
  readonly isBound: boolean;
  /** The innermost `With` that it is done by. */
  readonly picker?: With;
  /** How many counts and picks of cards it lies within. */
  readonly depth: number;
}

export type Part = { readonly path: Path; readonly place: Place } & (
  | { readonly type: "effect"; readonly effect: Effect }
  | { readonly type: "count"; readonly count: Count }
  | { readonly type: "filter"; readonly filter: Filter }
  | { readonly type: "trigger"; readonly trigger: Trigger }
  | { readonly type: "change"; readonly change: Change }
);

function* inAmount(amount: Amount | undefined, path: Path, place: Place): Generator<Part> {
  if (!isCount(amount)) return;
  yield { type: "count", count: amount, path, place };
  if ("where" in amount) yield* inFilter(amount.where, [...path, "where"], { ...place, depth: place.depth + 1 });
}

function* inCondition(condition: Condition | undefined, path: Path, place: Place): Generator<Part> {
  if (!condition) return;
  if ("amount" in condition)
    for (const field of ["amount", "atLeast", "atMost"] as const)
      yield* inAmount(condition[field], [...path, field], place);
  else for (const [index, each] of condition.entries()) yield* inCondition(each, [...path, index], place);
}

function* inFilter(filter: Filter | undefined, path: Path, place: Place): Generator<Part> {
  if (!filter) return;
  yield { type: "filter", filter, path, place };
  yield* inFilter(filter.not, [...path, "not"], place);
  yield* inCondition(filter.when, [...path, "when"], { ...place, isBound: true });
}

function* inFields(fields: object, path: Path, place: Place): Generator<Part> {
  const picks = "pick" in fields ? { ...place, isBound: true, picker: fields as With, depth: place.depth + 1 } : null;
  for (const [field, value] of Object.entries(fields)) {
    const at = [...path, field];
    if (typeof value !== "object") continue;
    if (field === "when") yield* inCondition(value, at, place);
    else if (field === "where") yield* inFilter(value, at, picks ? { ...place, depth: place.depth + 1 } : place);
    else if (field === "steps" || field === "branches")
      for (const [index, step] of value.entries()) yield* inEffect(step, [...at, index], place);
    else if (["then", "else", "do", "effect"].includes(field)) yield* inEffect(value, at, picks ?? place);
    else if (isCount(value)) yield* inAmount(value, at, (field === "by" && picks) || place);
    else if (!Array.isArray(value)) yield* inFields(value, at, place);
  }
}

function* inEffect(effect: Effect, path: Path, place: Place): Generator<Part> {
  yield { type: "effect", effect, path, place };
  yield* inFields(effect, path, place);
}

const at = (field: Place["field"]): Place => ({ field, isBound: false, depth: 0 });

export function partsOfEffect(effect: Effect, path: Path = []): Generator<Part> {
  return inEffect(effect, path, at("effect"));
}

/** An effect and all that are nested in it, each with its path. */
export function* walkEffect(effect: Effect, path: Path = []): Generator<{ effect: Effect; path: Path }> {
  for (const part of partsOfEffect(effect, path)) if (part.type === "effect") yield part;
}

/** The effects that are written directly on a card, apart from its triggers: its own, or its hooks and intents. */
export function effectsOf(template: Template): { field: Hook | "effect"; effect: Effect; path: Path }[] {
  if (template.kind === "keepsake") return [];
  if (template.kind === "player") return [{ field: "effect", effect: template.effect, path: ["effect"] }];
  return [
    ...ALL_HOOKS.flatMap((field) => (template[field] ? [{ field, effect: template[field], path: [field] }] : [])),
    ...(template.intents ?? []).map((effect, index) => ({
      field: "intent" as const,
      effect,
      path: ["intents", index],
    })),
  ];
}

/** Every part of a template, a mark or a world's own rules, outermost first. */
export function* partsOf(host: Template | Powers): Generator<Part> {
  if ("kind" in host) for (const { field, effect, path } of effectsOf(host)) yield* inEffect(effect, path, at(field));
  for (const [index, trigger] of (host.triggers ?? []).entries()) {
    const [path, place] = [["triggers", index], { ...at("trigger"), trigger }];
    yield { type: "trigger", trigger, path, place };
    yield* inFields(trigger, path, place);
  }
  for (const [index, change] of (host.changes ?? []).entries()) {
    const [path, place] = [["changes", index], { ...at("change"), change }];
    yield { type: "change", change, path, place };
    yield* inFields(change, path, place);
  }
}

/** Every effect of a template, a mark or a world's own rules, nested ones and those of its triggers too. */
export function stepsOf(host: Template | Powers): Extract<Part, { type: "effect" }>[] {
  return [...partsOf(host)].filter((part) => part.type === "effect");
}
