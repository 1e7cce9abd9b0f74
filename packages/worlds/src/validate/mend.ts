import { causesOf, type Path } from "@walkers-wake/engine";
import type * as z from "zod";
import { isRecord, valueAt } from "../json/respell.ts";
import { nearest } from "./hints.ts";

type Issue = z.core.$ZodIssue;

const REMOVE = Symbol("remove");
const SIMPLEST: Readonly<Record<string, unknown>> = { number: 1, int: 1, string: "x", boolean: true, array: [] };

/** Each change that would quiet an issue: where, and what to put there. An empty object is filled in by the next pass. */
function changesFor(issue: Issue, tried: ReadonlySet<string>): [Path, unknown][] {
  const path = issue.path as Path;
  const { input } = issue;
  switch (issue.code) {
    case "unrecognized_keys":
      return issue.keys.map((key) => [[...path, key], REMOVE]);
    case "invalid_key":
      return [[path, REMOVE]];
    case "invalid_value":
      return [
        [
          path,
          nearest(
            typeof input === "string" ? input : "",
            issue.values.filter((value) => typeof value === "string"),
          ) ?? issue.values[0],
        ],
      ];
    case "invalid_type":
      return [[path, structuredClone(SIMPLEST[issue.expected] ?? {})]];
    case "invalid_format":
      return [[path, path.includes("colors") || /Hue|Tint|color/.test(String(path.at(-1))) ? "#000000" : "x"]];
    case "too_big":
      if (Array.isArray(input)) return [[path, input.slice(0, Number(issue.maximum))]];
      return [[path, issue.origin === "string" ? "x" : Number(issue.maximum)]];
    case "too_small":
      if (Array.isArray(input)) return [[path, [...input, {}]]];
      return [[path, issue.origin === "string" ? "x" : Number(issue.minimum)]];
    case "invalid_union": {
      const { options = [] } = issue as { options?: unknown[] };
      const [first] = issue.errors[0] ?? [];
      if (first) return changesFor({ ...first, path: [...path, ...first.path] }, tried);
      const likeliest = isRecord(input) && "cost" in input ? "world" : "None";
      return [[path, options.includes(likeliest) ? likeliest : options[0]]];
    }
    default:
      // A field that no value would suit should not be there.
      if (tried.has(String(path))) return [[path, REMOVE]];
      return [[path, typeof input === "string" ? "x" : Number(input === 0)]];
  }
}

function change(root: unknown, path: Path, value: unknown): void {
  const holder: object = Object(valueAt(root, path.slice(0, -1)));
  const key = path.at(-1) as string | number;
  if (value === REMOVE) Reflect.deleteProperty(holder, key);
  else Reflect.set(holder, key, value);
}

/** A copy of `data`, in which the field at each path has another name. */
export function rename(data: unknown, names: readonly (readonly [Path, string])[]): unknown {
  const copy = structuredClone(data);
  for (const [path, name] of names) {
    change(copy, path.with(-1, name), valueAt(copy, path));
    change(copy, path, REMOVE);
  }
  return copy;
}

const MOST_PASSES = 12;

/**
 * Puts a stand-in wherever `data` fails `schema`, so that the checks which need a whole value can still run on the
 * rest of it. `patched` lists those places. The value is null if no stand-in would do.
 */
export function mend<T>(schema: z.ZodType<T>, data: unknown): { value: T | null; patched: Path[] } {
  const root = { data: structuredClone(data) };
  const patched: Path[] = [];
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const result = schema.safeParse(root.data, { reportInput: true });
    if (result.success) return { value: result.data, patched };
    const tried = new Set(patched.map(String));
    for (const [path, value] of result.error.issues.flatMap(causesOf).flatMap((issue) => changesFor(issue, tried))) {
      change(root, ["data", ...path], value);
      patched.push(path);
    }
  }
  return { value: null, patched };
}
