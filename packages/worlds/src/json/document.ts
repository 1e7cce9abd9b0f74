import { type Checked, errorAt, OF_RULES, type Path, type Problem } from "@walkers-wake/engine";
import { type Node, type ParseError, parseTree, visit } from "jsonc-parser";
import { OF_JSON } from "../messages/json.ts";
import { foldName } from "./respell.ts";
import { explainSyntax } from "./syntax.ts";

export const JSON_LIMITS = { bytes: 8 * 2 ** 20, nesting: 64 } as const;

const OPTIONS = { allowTrailingComma: true };

export interface Place {
  /** Both from 1. */
  readonly line: number;
  readonly column: number;
}

export interface PlacedProblem extends Problem, Place {}

export interface JsonDocument {
  readonly data: unknown;
  /** Finds each problem in the text: at its value or, if that is missing, at the nearest that encloses it. */
  place<P extends Problem>(problems: readonly P[]): (P & Place)[];
}

function placer(text: string): (offset: number) => Place {
  const starts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length)];
  return (offset) => {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((starts[middle] as number) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (starts[low] as number) + 1 };
  };
}

class TooDeep extends Error {
  constructor(readonly offset: number) {
    super(OF_RULES.tooNested(JSON_LIMITS.nesting));
  }
}

/** Every later step recurses, so depth is measured first, by a pass that stops at the limit. */
function findTooDeep(text: string): TooDeep | null {
  let depth = 0;
  const enter = (offset: number): void => {
    if (++depth > JSON_LIMITS.nesting) throw new TooDeep(offset);
  };
  const leave = (): void => void depth--;
  try {
    visit(text, { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave }, OPTIONS);
    return null;
  } catch (error) {
    if (error instanceof TooDeep) return error;
    throw error;
  }
}

function dataOf(node: Node, onDuplicate: (key: Node) => void): unknown {
  const children = node.children ?? [];
  if (node.type === "array") return children.map((child) => dataOf(child, onDuplicate));
  if (node.type !== "object") return node.value;
  const fields = new Map<string, unknown>();
  for (const [key, value] of children.map((property) => property.children as [Node, Node])) {
    if (fields.has(key.value)) onDuplicate(key);
    fields.set(key.value, dataOf(value, onDuplicate));
  }
  return Object.fromEntries(fields);
}

function locator(root: Node): (path: Path) => Node {
  const indexes = new Map<Node, Map<string, Node | undefined>>();
  const childOf = (node: Node, step: string | number): Node | undefined => {
    if (node.type !== "object") return node.children?.[Number(step)];
    const index =
      indexes.get(node) ??
      new Map(node.children?.map(({ children }) => [foldName(children?.[0]?.value), children?.[1]]));
    indexes.set(node, index);
    return index.get(foldName(String(step)));
  };
  return (path) => {
    let node = root;
    for (const step of path) {
      const child = childOf(node, step);
      if (!child) break;
      node = child;
    }
    return node;
  };
}

/** Like `parseJson`, but a key that appears twice leaves the value, so that its other problems can be found too. */
export function scanJson(
  bytes: Uint8Array,
  maxBytes: number = JSON_LIMITS.bytes,
): Checked<JsonDocument, PlacedProblem> {
  if (bytes.length > maxBytes) {
    const message = OF_JSON.tooLarge(maxBytes / 2 ** 20);
    return { value: null, problems: [{ ...errorAt([], message), line: 1, column: 1 }] };
  }
  const text = new TextDecoder().decode(bytes);
  const placeOf = placer(text);
  const at = (offset: number, message: string): PlacedProblem => ({ ...errorAt([], message), ...placeOf(offset) });
  // UTF-16 with no byte-order mark decodes, with a zero beside each letter.
  const undecoded = text.search(/[\uFFFD\0]/);
  if (undecoded >= 0) return { value: null, problems: [at(undecoded, OF_JSON.notUtf8)] };
  const tooDeep = findTooDeep(text);
  if (tooDeep) return { value: null, problems: [at(tooDeep.offset, tooDeep.message)] };
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, OPTIONS);
  if (errors[0] && text.trim()) return { value: null, problems: [at(...explainSyntax(text, errors[0]))] };
  if (!root) return { value: null, problems: [at(0, OF_JSON.empty)] };
  const duplicates: PlacedProblem[] = [];
  const data = dataOf(root, (key) => duplicates.push(at(key.offset, OF_JSON.keyTwice(key.value))));
  const locate = locator(root);
  return {
    value: {
      data,
      place: (problems) => problems.map((problem) => ({ ...problem, ...placeOf(locate(problem.path).offset) })),
    },
    problems: duplicates,
  };
}

/** Reads JSON as people save it: with a byte-order mark, any line ending, comments and trailing commas. */
export function parseJson(bytes: Uint8Array, maxBytes?: number): Checked<JsonDocument, PlacedProblem> {
  const { value, problems } = scanJson(bytes, maxBytes);
  return { value: problems.length > 0 ? null : value, problems };
}
