import type { Problem, World } from "@walkers-wake/engine";
import { EXAMPLES } from "@walkers-wake/worlds/authoring";
import { childOf } from "../json/paths.ts";
import { inForms } from "./plain.ts";
import { classOf, namesIn } from "./scope.ts";
import type { Group, Shape } from "./shape.ts";
import { inSentence, labelOf } from "./words.ts";

const HP = { kind: "Counter", name: "hp" };

/** What reads best as a start, for the parts of the language. Any that is not legal in its place is passed over. */
const PREFERRED: Readonly<Record<string, unknown>> = {
  ...EXAMPLES,
  filter: {},
  "condition-part": { amount: HP, atMost: 5 },
  trigger: { on: "turnStart", effect: { kind: "GainEnergy", amount: 1 } },
  change: { of: "cost", by: -1 },
};

/** Text may not be empty, so each starts as something that a player could be shown. Any other is "New" and its label. */
const TEXTS: Readonly<Record<string, string>> = {
  ...{ id: "new", insetKey: "picture", statId: "outcome", value: "won", name: "Untitled", description: "Win a run." },
  ...{
    help: "The cards that name it say what it does.",
    flavour: "It has seen better days.",
    pitch: "Another way to start.",
  },
  ...{ story: "Something is in the road ahead.", label: "Walk on", labels: "This way" },
};

/** How many of a field's own seeds are tried, and how deep the fields of fields are varied. */
const [MOST_TRIED, DEEPEST] = [8, 2];

/** One at a time, since the seeds of an effect that holds effects have no end. */
function* some<T>(values: Iterable<T>, most: number): Generator<T> {
  let count = 0;
  for (const value of values) {
    yield value;
    if (++count >= most) return;
  }
}

export function firstSeed(shape: Shape, world: World, key = ""): unknown {
  return seedsOf(shape, world, key, DEEPEST).next().value;
}

function* groupSeeds({ fields, part }: Group, world: World, depth: number): Generator<unknown> {
  const slots = [...fields];
  const least = Object.fromEntries(
    slots.flatMap(([key, { shape, isRequired }]) => (isRequired ? [[key, firstSeed(shape, world, key)]] : [])),
  );
  if (part && part in PREFERRED) yield PREFERRED[part];
  // With only a kind, or nothing, it would say nothing.
  const isBare = slots.every(([key, { isRequired, usual }]) => key === "kind" || (!isRequired && usual === undefined));
  if (!isBare || depth >= DEEPEST || "kind" in least) yield least;
  if (depth >= DEEPEST) return;
  for (const [key, { shape }] of slots)
    for (const value of some(seedsOf(shape, world, key, depth + 1), MOST_TRIED)) yield { ...least, [key]: value };
  yield least;
}

/** Values of a shape, the plainest first. `key` is the field that it is for. */
export function* seedsOf(shape: Shape, world: World, key = "", depth = 0): Generator<unknown> {
  if (shape.type === "number") {
    const { min = 1, max = 2 } = shape;
    yield* [1, 2].map((number) => Math.min(max, Math.max(min, number)));
  } else if (shape.type === "text" && shape.names) {
    const { names: sort } = shape;
    for (const [name] of Map.groupBy(namesIn(world, sort), (each) => classOf(world, sort, each)).values()) yield name;
  } else if (shape.type === "text") {
    yield shape.isColor
      ? "#d8d0c0"
      : (TEXTS[key] ?? `New ${inSentence(labelOf(key || "name"))}`.slice(0, shape.maxLength));
  } else if (shape.type === "flag") yield* [true, false];
  else if (shape.type === "word") yield* shape.words;
  else if (shape.type === "either") for (const option of shape.options) yield* seedsOf(option, world, key, depth);
  else if (shape.type === "group") yield* groupSeeds(shape, world, depth);
  else if (shape.type === "kinds")
    for (const kind of shape.kinds.values()) yield* some(groupSeeds(kind, world, depth), 2);
  else if (shape.type === "table") {
    const isNamed = shape.key.type === "text" && shape.key.names;
    for (const name of isNamed ? seedsOf(shape.key, world) : []) yield { [String(name)]: firstSeed(shape.item, world) };
    if (!isNamed) yield {};
  } else if (shape.type === "list") {
    // A mod's feats pay nothing.
    if (key === "items") yield [];
    const least = Math.max(1, shape.min);
    for (const item of some(seedsOf(shape.item, world, key, depth), MOST_TRIED * 4)) yield Array(least).fill(item);
    // Its length may have to match another list's.
    for (let length = least + 1; length <= Math.min(shape.max, MOST_TRIED); length++)
      yield Array(length).fill(firstSeed(shape.item, world, key));
  } else yield null;
}

export interface Found {
  readonly value: unknown;
  /** Why even the best of them is not legal. */
  readonly why?: string;
}

/** The first value that brings no problem and `isGood`, or else the one that comes nearest. */
export function bestOf(
  values: Iterable<unknown>,
  faultsOf: (value: unknown) => readonly Problem[],
  isGood: (value: unknown) => boolean = () => true,
): Found {
  let best: (Found & { cost: number }) | undefined;
  for (const value of values) {
    const faults = faultsOf(value);
    const errors = faults.filter(({ severity }) => severity === "error");
    const cost = errors.length * 100 + faults.length * 10 + Number(errors.length === 0 && !isGood(value));
    if (!best || cost < best.cost) best = { value, cost, why: faults[0] && inForms(errors[0] ?? faults[0]) };
    if (cost === 0) break;
  }
  return best ?? { value: undefined, why: "The world has nothing for it to name yet" };
}

/** A value of another kind, with those fields of the old one that it has too. */
export function carriedOver(old: unknown, fresh: unknown, { fields }: Group): unknown {
  const kept = [...fields.keys()].flatMap((key) => {
    const value = key === "kind" ? undefined : childOf(old, key);
    return value === undefined ? [] : [[key, value]];
  });
  return { ...(fresh as object), ...Object.fromEntries(kept) };
}
