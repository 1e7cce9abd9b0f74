import { isRecord } from "@walkers-wake/worlds/authoring";

export type Bytes = Uint8Array<ArrayBuffer>;

const WIDTH = 120;

/** It keeps a byte-order mark, so that a file goes back as it came. */
export function decode(bytes: Uint8Array): string {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
}

export function encode(text: string): Bytes {
  return new TextEncoder().encode(text);
}

export function lineEndOf(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}

export interface Setting {
  /** Of the line that the value starts on. */
  readonly indent: string;
  /** One level of indentation. */
  readonly step: string;
  /** The text that a value already has somewhere, comments and all. */
  known?(value: unknown, indent: string): string | undefined;
}

/** JSON as a person would set it: on one line where that fits. `taken` is the width of what stands before it. */
export function print(value: unknown, setting: Setting = { indent: "", step: "  " }, taken = 0): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const { indent, step, known } = setting;
  const text = known?.(value, indent);
  if (text !== undefined) return text;
  const inner = { ...setting, indent: indent + step };
  const parts = isRecord(value)
    ? Object.entries(value).flatMap(([key, child]) =>
        child === undefined ? [] : `${JSON.stringify(key)}: ${print(child, inner, key.length + 4)}`,
      )
    : (value as unknown[]).map((child) => print(child, inner));
  const [open, close, gap] = isRecord(value) ? ["{", "}", parts.length > 0 ? " " : ""] : ["[", "]", ""];
  const flat = open + gap + parts.join(", ") + gap + close;
  if (!flat.includes("\n") && indent.length + taken + flat.length < WIDTH) return flat;
  return `${open}\n${parts.map((part) => inner.indent + part).join(",\n")}\n${indent}${close}`;
}
