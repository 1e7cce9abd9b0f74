import type { Path } from "@walkers-wake/engine";
import { isRecord } from "@walkers-wake/worlds/authoring";
import { childOf, entriesOf } from "../json/paths.ts";
import type { Shape } from "./shape.ts";

/** Whether a value is of the sort that a shape's form can show, be it right or wrong. */
export function fits(shape: Shape, value: unknown): boolean {
  if (shape.type === "either") return shape.options.some((option) => fits(option, value));
  if (shape.type === "kinds") return shape.kinds.has(String(childOf(value, "kind")));
  if (shape.type === "word") return shape.words.includes(value);
  if (shape.type === "list") return Array.isArray(value);
  if (shape.type === "group" || shape.type === "table") return isRecord(value);
  return shape.type === "any" || typeof value === { number: "number", text: "string", flag: "boolean" }[shape.type];
}

/** Of several options, the one that a value has taken. */
export function optionOf(options: readonly Shape[], value: unknown): Shape | undefined {
  const hasKeys = (option: Shape): boolean =>
    option.type !== "group" || entriesOf(value).every(([key]) => option.fields.has(key));
  const fitting = options.filter((option) => fits(option, value));
  return fitting.find(hasKeys) ?? fitting[0];
}

/** A shape with its choices made as a value makes them. */
export function narrow(shape: Shape, value: unknown): Shape {
  if (shape.type === "kinds") return shape.kinds.get(String(childOf(value, "kind"))) ?? shape;
  const option = shape.type === "either" && optionOf(shape.options, value);
  return option ? narrow(option, value) : shape;
}

function memberShape(shape: Shape, step: string | number): Shape | undefined {
  if (shape.type === "group") return shape.fields.get(String(step))?.shape;
  return shape.type === "list" || shape.type === "table" ? shape.item : undefined;
}

export function shapeAt(shape: Shape, data: unknown, [step, ...rest]: Path): Shape | undefined {
  if (step === undefined) return shape;
  const member = memberShape(narrow(shape, data), step);
  return member && shapeAt(member, childOf(data, step), rest);
}

/** A place where some data names a card, a pool, a counter, a mark or a keyword. */
export interface Mention {
  readonly path: Path;
  readonly names: string;
  readonly name: string;
  readonly isKey?: boolean;
}

export function* mentionsIn(whole: Shape, data: unknown, path: Path = []): Generator<Mention> {
  const shape = narrow(whole, data);
  if (shape.type === "text" && shape.names && typeof data === "string") yield { path, names: shape.names, name: data };
  const keys = shape.type === "table" && shape.key.type === "text" ? shape.key.names : undefined;
  for (const [step, child] of Array.isArray(data) ? data.entries() : entriesOf(data)) {
    const member = memberShape(shape, step);
    if (keys) yield { path: [...path, step], names: keys, name: String(step), isKey: true };
    if (member) yield* mentionsIn(member, child, [...path, step]);
  }
}
