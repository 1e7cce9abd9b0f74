import { getLocation, parse } from "jsonc-parser";
import type { Draft } from "../draft/draft.ts";
import { schemaOf } from "../draft/files.ts";
import { namesIn } from "../schema/scope.ts";
import { firstSeed } from "../schema/seeds.ts";
import { type Shape, shapeOf } from "../schema/shape.ts";
import { narrow, shapeAt } from "../schema/walk.ts";
import { childOf, valueAt } from "./paths.ts";
import { print } from "./text.ts";

export interface Completion {
  readonly label: string;
  readonly info?: string;
  /** For a field, a value to start with. */
  readonly seed?: unknown;
}

function optionsOf(shape: Shape | undefined): Shape[] {
  return shape?.type === "either" ? shape.options.flatMap(optionsOf) : shape ? [shape] : [];
}

/** The fields, words or names that could go between the quotes at `offset`. The text need not be whole. */
export function completionsAt(draft: Draft, file: string, text: string, offset: number): Completion[] {
  const { path, isAtPropertyKey } = getLocation(text, offset);
  const [root, data, around] = [shapeOf(schemaOf(file)), parse(text), path.slice(0, -1)];
  const [holders, holder] = [optionsOf(shapeAt(root, data, around)), valueAt(data, around)];
  if (isAtPropertyKey)
    return holders.flatMap((each): Completion[] => {
      const shape = narrow(each, holder);
      const fields =
        shape.type === "group" ? [...shape.fields].filter(([key]) => childOf(holder, key) === undefined) : [];
      if (shape.type === "kinds") return [{ label: "kind", seed: "" }];
      return fields.map(([label, { note, shape: inner, usual }]) => ({
        ...{ label, info: note },
        seed:
          inner.type === "flag"
            ? !usual
            : inner.type === "kinds"
              ? { kind: "" }
              : firstSeed(inner, draft.sketch, label),
      }));
    });
  const kinds =
    path.at(-1) === "kind" ? holders.flatMap((each) => (each.type === "kinds" ? [...each.kinds.keys()] : [])) : [];
  const words = optionsOf(shapeAt(root, data, path)).flatMap((shape) =>
    shape.type === "word"
      ? shape.words.map(String)
      : shape.type === "text"
        ? namesIn(draft.sketch, shape.names ?? "")
        : [],
  );
  return (kinds.length > 0 ? kinds : words).map((label) => ({ label }));
}

interface Insertion {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
  /** What is then selected: a field's value, to be typed over. */
  readonly anchor: number;
  readonly head: number;
}

/** Writes a completion over what was typed of it. A field gets its colon, a value, and a comma if another follows. */
export function insertionOf(text: string, start: number, end: number, { label, seed }: Completion): Insertion {
  const from = text[start - 1] === '"' ? start - 1 : start;
  const to = end + (from < start ? (/^[^"\n,:}\]]*"/.exec(text.slice(end))?.[0].length ?? 0) : 0);
  const [word, rest] = [JSON.stringify(label), text.slice(to)];
  if (seed === undefined || /^\s*:/.test(rest))
    return { from, to, insert: word, anchor: from + word.length, head: from + word.length };
  const value = print(seed).replace(/\n\s*/g, " ");
  const insert = `${word}: ${value}${/^(\s|\/\/.*)*"/.test(rest) ? "," : ""}`;
  const [at, last] = [from + word.length + 2, /"([^"]*)"[ }\]]*$/.exec(value)];
  const [offset, length] = last ? [last.index + 1, last[1]?.length ?? 0] : [0, value.length];
  return { from, to, insert, anchor: at + offset, head: at + offset + length };
}
