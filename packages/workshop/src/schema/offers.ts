import { childOf, entriesOf, withValue } from "../json/paths.ts";
import { classOf, isLegal, namesIn, type Scope } from "./scope.ts";
import { bestOf, carriedOver, type Found, firstSeed, seedsOf } from "./seeds.ts";
import type { Group, Kinds } from "./shape.ts";

/** The names of a sort that are legal in a place. `wrap` makes the value that a name would give it. */
export function legalNames(scope: Scope, sort: string, wrap = (name: string): unknown => name): string[] {
  const { world } = scope;
  const verdicts = new Map<string, boolean>();
  return namesIn(world, sort).filter((name) => {
    const group = classOf(world, sort, name);
    if (!verdicts.has(group)) verdicts.set(group, isLegal(scope, wrap(name)));
    return verdicts.get(group);
  });
}

/** For each kind, a value of it that is legal here, or why there is none. */
export function kindOffers(
  scope: Scope,
  { kinds }: Kinds,
  old?: unknown,
  isGood?: (value: unknown) => boolean,
): (Found & { kind: string })[] {
  return [...kinds].map(([kind, group]) => {
    const fresh = bestOf(seedsOf(group, scope.world), scope.faultsOf, isGood);
    const carried = carriedOver(old, fresh.value, group);
    const isKept = !fresh.why && old !== undefined && scope.faultsOf(carried).length === 0;
    return { kind, ...(isKept ? { value: carried } : fresh) };
  });
}

/**
 * The whole group with one more field. Some fields come in pairs, such as a timer and its hook, so another may be added
 * with it. Within a sentence some exclude each other, and with `mayReplace` the others may go.
 */
export function withAdded(
  scope: Scope,
  group: Group,
  data: unknown,
  key: string,
  start?: unknown,
  mayReplace = false,
): Found {
  const { world, faultsOf } = scope;
  const { fields } = group;
  const shape = fields.get(key)?.shape ?? { type: "any" };
  function* alone(): Generator<unknown> {
    if (start !== undefined) yield withValue(data, [key], start);
    for (const seed of seedsOf(shape, world, key, 1)) yield withValue(data, [key], seed);
  }
  const plain = bestOf(alone(), faultsOf);
  if (!plain.why || plain.value === undefined) return plain;
  const optional = [...fields].filter(([other, { isRequired }]) => other !== key && !isRequired);
  const [present, absent] = [true, false].map((has) =>
    optional.filter(([other]) => (childOf(data, other) !== undefined) === has),
  );
  const without = (keys: readonly string[]): unknown =>
    Object.fromEntries(entriesOf(plain.value).filter(([other]) => !keys.includes(other)));
  const rivals = mayReplace ? (present ?? []).map(([other]) => other) : [];
  const bases = [
    plain.value,
    ...rivals.map((other) => without([other])),
    ...(rivals.length > 1 ? [without(rivals)] : []),
  ];
  const paired = bases.flatMap((base) =>
    (absent ?? []).map(([other, slot]) => withValue(base, [other], firstSeed(slot.shape, world, other))),
  );
  const found = bestOf([...bases, ...paired], faultsOf);
  return found.why ? plain : found;
}

/** The group without a field, and without the one that cannot stand alone, if there is such a one. */
export function withRemoved(scope: Scope, { fields }: Group, data: unknown, key: string): unknown {
  const plain = withValue(data, [key], undefined);
  const orphans = scope.faultsOf(plain).flatMap(({ severity, path }) => {
    const field = String(path.at(-1));
    return severity === "error" && fields.get(field)?.isRequired === false
      ? [withValue(plain, [field], undefined)]
      : [];
  });
  return orphans.find((each) => isLegal(scope, each)) ?? plain;
}
