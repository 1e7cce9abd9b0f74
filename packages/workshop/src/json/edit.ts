// Edits that touch only the characters that they must. jsonc-parser's own `modify` sets whole lines afresh, and takes a
// neighbour's comment with what it removes.
import type { Path } from "@walkers-wake/engine";
import { isRecord } from "@walkers-wake/worlds/authoring";
import { applyEdits, createScanner, type Edit, getNodeValue, type Node } from "jsonc-parser";
import { childOf, isSame, withValue } from "./paths.ts";
import { lineEndOf, print, type Setting } from "./text.ts";
import { contentOf, descend, endOf, indentAt, treeOf } from "./tree.ts";

const insertion = (offset: number, content: string): Edit => ({ offset, length: 0, content });
const deletion = (offset: number, end: number): Edit => ({ offset, length: end - offset, content: "" });

/** Where the comma after a member is, if it has one. */
function commaAfter(text: string, member: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(member));
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

/** Whatever moves within `old` keeps its text. */
function settingAt(text: string, offset: number, old?: Node): Setting {
  const commented = old && /\/[/*]/.test(text.slice(old.offset, endOf(old))) ? [old] : [];
  for (const node of commented) commented.push(...(node.children ?? []).map(contentOf));
  return {
    indent: indentAt(text, offset),
    step: /^[ \t]+(?=["{])/m.exec(text)?.[0] ?? "  ",
    known(value, indent) {
      const node = commented.find((each) => each.children && isSame(getNodeValue(each), value));
      const source = node && text.slice(node.offset, endOf(node)).replaceAll("\r", "");
      return node && source?.replaceAll(`\n${indentAt(text, node.offset)}`, `\n${indent}`);
    },
  };
}

function replacing(text: string, node: Node, value: unknown): Edit[] {
  const setting = settingAt(text, node.offset, node);
  const taken = node.offset - text.lastIndexOf("\n", node.offset) - setting.indent.length;
  return [{ offset: node.offset, length: node.length, content: print(value, setting, taken) }];
}

function appending(text: string, parent: Node, key: string | number, value: unknown): Edit[] {
  const last = parent.children?.at(-1);
  const label = parent.type === "object" ? `${JSON.stringify(key)}: ` : "";
  const close = endOf(parent) - 1;
  if (!last && text.slice(parent.offset + 1, close).trim() === "")
    return replacing(text, parent, label ? { [key]: value } : [value]);
  const setting = settingAt(text, last?.offset ?? parent.offset);
  const content = label + print(value, setting, label.length);
  if (!last) return [insertion(parent.offset + 1, ` ${content}`)];
  const comma = commaAfter(text, last);
  const after = comma === undefined ? endOf(last) : comma + 1;
  const [before, trailing] = comma === undefined ? [",", ""] : ["", ","];
  if (!text.slice(parent.offset, last.offset).includes("\n")) {
    const source = text.slice(parent.offset, close);
    const isCrowded = close - text.lastIndexOf("\n", close) + content.length > 120 && !/\/[/*]|\n/.test(source);
    const grown = withValue(getNodeValue(parent), [label ? key : (parent.children?.length ?? 0)], value);
    return isCrowded ? replacing(text, parent, grown) : [insertion(after, `${before} ${content}${trailing}`)];
  }
  // A comment at the end of the last line stays on that line.
  const tail = text.slice(after, close).trimEnd();
  const lines = `${before}${tail.replaceAll("\r", "")}\n${setting.indent}${content}${trailing}`;
  return [{ offset: after, length: tail.length, content: lines }];
}

function removing(text: string, member: Node): Edit[] {
  const siblings = member.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(member) - 1];
  const comma = commaAfter(text, member);
  const spare = comma ?? (previous && commaAfter(text, previous));
  const before = text.slice(0, member.offset).trimEnd().length;
  const rest = text.slice(comma === undefined ? endOf(member) : comma + 1);
  const isAlone = text.slice(before, member.offset).includes("\n") && /^[ \t]*\r?\n/.test(rest);
  const isLastOnLine = comma === undefined && !text.slice(before, member.offset).includes("\n");
  const gap = !isAlone && comma !== undefined ? (/^ */.exec(rest)?.[0].length ?? 0) : 0;
  return [
    deletion(isAlone || isLastOnLine ? before : member.offset, endOf(member)),
    ...(spare === undefined ? [] : [deletion(spare, spare + 1 + gap)]),
  ];
}

function apply(text: string, edits: readonly Edit[]): string {
  const end = lineEndOf(text);
  return applyEdits(
    text,
    edits.map((edit) => ({ ...edit, content: edit.content.replaceAll("\n", end) })),
  );
}

/** The members in which two values differ, if the one can be made the other a member at a time. */
function differences(old: unknown, value: unknown): Path | null {
  const differs = (step: string | number): boolean => !isSame(childOf(old, step), childOf(value, step));
  if (isRecord(old) && isRecord(value) && old.kind === value.kind)
    return [...new Set([...Object.keys(value), ...Object.keys(old)])].filter(differs);
  return null;
}

/** The text with that value at that path or, with undefined, without what was there. What the path lacks is made. */
export function setIn(text: string, path: Path, value: unknown): string {
  const root = treeOf(text);
  if (!root) return `${text}${print(withValue(undefined, path, value))}\n`;
  const [node, [step, ...rest]] = descend(root, path);
  if (step !== undefined) {
    if (value === undefined) return text;
    const fits = node.type === (typeof step === "number" ? "array" : "object");
    if (fits) return apply(text, appending(text, node, step, withValue(undefined, rest, value)));
    return apply(text, replacing(text, node, withValue(undefined, [step, ...rest], value)));
  }
  if (value === undefined) return apply(text, removing(text, node.parent?.type === "property" ? node.parent : node));
  const old = getNodeValue(node);
  if (isSame(old, value)) return text;
  const changed = differences(old, value);
  if (!changed) return apply(text, replacing(text, node, value));
  // Keys that are typed in another letter case go first, or the removal would find the field that had just been set.
  const steps = changed.toSorted(
    (a, b) => Number(childOf(value, a) !== undefined) - Number(childOf(value, b) !== undefined),
  );
  return steps.reduce<string>((sofar, key) => setIn(sofar, [...path, key], childOf(value, key)), text);
}

/** Two values change places, each with the comments that are inside it. */
export function swapIn(text: string, a: Path, b: Path): string {
  const root = treeOf(text) as Node;
  const [[first], [second]] = [descend(root, a), descend(root, b)];
  const into = ({ offset, length }: Node, from: Node): Edit => ({
    ...{ offset, length },
    content: text.slice(from.offset, endOf(from)),
  });
  return applyEdits(text, [into(first, second), into(second, first)]);
}

/** A word to write at a path, as its value or as its key. */
export interface Rewording {
  readonly path: Path;
  readonly word: string;
  readonly isKey?: boolean;
}

/** Many at once, with the paths as they are before any. */
export function rewordIn(text: string, rewordings: readonly Rewording[]): string {
  const root = treeOf(text);
  const edits = rewordings.flatMap(({ path, word, isKey }): Edit[] => {
    const [node, rest] = root ? descend(root, path) : [];
    const target = isKey ? node?.parent?.children?.[0] : node;
    return target && rest?.length === 0
      ? [{ offset: target.offset, length: target.length, content: JSON.stringify(word) }]
      : [];
  });
  return applyEdits(text, edits);
}
