import type { Path } from "@walkers-wake/engine";
import { foldName } from "@walkers-wake/worlds";
import { type Node, parseTree } from "jsonc-parser";

export const endOf = ({ offset, length }: Node): number => offset + length;

export function treeOf(text: string): Node | undefined {
  return parseTree(text.replace(/^\uFEFF/, " "), [], { allowTrailingComma: true });
}

/** An item of a list, or a field with its key. A key is matched as the game reads it, in any letter case. */
function memberOf({ type, children = [] }: Node, step: string | number): Node | undefined {
  if (type === "array") return children[Number(step)];
  if (type !== "object") return undefined;
  const keyOf = (field: Node): string => String(field.children?.[0]?.value);
  const folded = foldName(String(step));
  return children.find((field) => keyOf(field) === step) ?? children.find((field) => foldName(keyOf(field)) === folded);
}

export function contentOf(member: Node): Node {
  return member.type === "property" ? (member.children?.[1] ?? member) : member;
}

/** The deepest value along a path, and the steps that are left. */
export function descend(root: Node, path: Path): [node: Node, rest: Path] {
  const [step, ...rest] = path;
  const member = step === undefined ? undefined : memberOf(root, step);
  return member ? descend(contentOf(member), rest) : [root, path];
}

export function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset - 1) + 1, offset))?.[0] ?? "";
}
