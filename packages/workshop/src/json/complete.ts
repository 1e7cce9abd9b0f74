import { getLocation, parse } from "jsonc-parser";
import type { Draft } from "../draft/draft.ts";
import { schemaOf } from "../draft/files.ts";
import { namesIn } from "../schema/scope.ts";
import { type Shape, shapeOf } from "../schema/shape.ts";
import { narrow, shapeAt } from "../schema/walk.ts";
import { childOf, valueAt } from "./paths.ts";

function optionsOf(shape: Shape | undefined): Shape[] {
  return shape?.type === "either" ? shape.options.flatMap(optionsOf) : shape ? [shape] : [];
}

/** The fields, words or names that could go between the quotes at `offset`. The text need not be whole. */
export function completionsAt(
  draft: Draft,
  file: string,
  text: string,
  offset: number,
): { label: string; info?: string }[] {
  const { path, isAtPropertyKey } = getLocation(text, offset);
  const [root, data, around] = [shapeOf(schemaOf(file)), parse(text), path.slice(0, -1)];
  const [holders, holder] = [optionsOf(shapeAt(root, data, around)), valueAt(data, around)];
  if (isAtPropertyKey)
    return holders.flatMap((each) => {
      const shape = narrow(each, holder);
      const fields =
        shape.type === "group" ? [...shape.fields].filter(([key]) => childOf(holder, key) === undefined) : [];
      return shape.type === "kinds" ? [{ label: "kind" }] : fields.map(([label, { note }]) => ({ label, info: note }));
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
