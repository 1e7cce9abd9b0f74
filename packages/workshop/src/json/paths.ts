import type { Path } from "@walkers-wake/engine";
import { isRecord } from "@walkers-wake/worlds/authoring";

export function childOf(data: unknown, step: string | number): unknown {
  const has = typeof data === "object" && data !== null && Object.hasOwn(data, step);
  return has ? (data as Record<string, unknown>)[step] : undefined;
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce(childOf, data);
}

export function entriesOf(data: unknown): [string, unknown][] {
  return isRecord(data) ? Object.entries(data) : [];
}

export function itemsOf(data: unknown): readonly unknown[] {
  return Array.isArray(data) ? data : [];
}

/** A copy with that value at that path or, with undefined, without what was there. */
export function withValue(data: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const child = withValue(childOf(data, step), rest, value);
  if (typeof step === "number") return itemsOf(data).toSpliced(step, 1, ...(child === undefined ? [] : [child]));
  const fields = new Map(entriesOf(data)).set(step, child);
  return Object.fromEntries([...fields].filter(([, each]) => each !== undefined));
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.length <= path.length && prefix.every((step, index) => String(step) === String(path[index]));
}

export function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}
