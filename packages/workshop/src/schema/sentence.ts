// An effect's form is its own rules text, with a control wherever that states a field. To find those places, each number
// is given a value that no card can have, and the engine words the result. So a new effect needs nothing here.
import {
  type Effect,
  effectText,
  formatLine,
  type Hook,
  joinLines,
  type Line,
  type Path,
  resourcesOf,
  type Span,
  type World,
} from "@walkers-wake/engine";
import { childOf, withValue } from "../json/paths.ts";
import type { Group, Shape } from "./shape.ts";
import { fits } from "./walk.ts";
import { wordOf } from "./words.ts";

export interface Leaf {
  readonly path: Path;
  readonly shape: Shape;
  readonly value: unknown;
}

export type Piece = Span | Leaf;

const MARKER = 7001;

/** Empty if the engine cannot word it, as when it names a card that is not there. */
export function wordsOf(world: World, effect: unknown, where?: Hook): Line {
  const say = (hook: Hook | null): Line => joinLines(effectText(world, effect as Effect, hook), " ");
  try {
    return [say(where ?? null), say("onCleared")].find((line) => formatLine(line) !== "") ?? [];
  } catch {
    return [];
  }
}

export function isAmount(shape: Shape): boolean {
  return shape.type === "number" || (shape.type === "either" && shape.options.some(isAmount));
}

/** Whether it holds effects, so that its form is several lines and not one sentence. */
export function nests({ fields }: Group): boolean {
  const holds = (shape: Shape): boolean =>
    shape.type === "list" ? holds(shape.item) : shape.type === "kinds" && shape.part === "effect";
  return [...fields.values()].some(({ shape }) => holds(shape));
}

function leavesOf({ fields }: Group, data: unknown, path: Path = []): Leaf[] {
  return [...fields].flatMap(([key, { shape }]): Leaf[] => {
    const [value, at] = [childOf(data, key), [...path, key]];
    if (value === undefined || key === "kind") return [];
    return shape.type === "group" && !shape.part && fits(shape, value)
      ? leavesOf(shape, value, at)
      : [{ path: at, shape, value }];
  });
}

/** Whether a span may state a name of a sort. Only a tag has no span of its own, and a pool is never stated. */
export function states(span: Span, sort: string, name: unknown): boolean {
  return sort === "keyword" || (sort !== "pool" && (sort === "card" ? span.card : span.named) === name);
}

/** Cuts the first `word` out of the words, and puts a leaf in its place. Null if it is not there. */
function placed(pieces: readonly Piece[], word: string, leaf: Leaf): Piece[] | null {
  const sort = leaf.shape.type === "text" && leaf.shape.names;
  const mayHold = (span: Span): boolean => !sort || states(span, sort, leaf.value);
  const pattern = new RegExp(`(?<![\\p{L}\\d])${word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?![\\p{L}\\d])`, "u");
  const index = pieces.findLastIndex((piece) => "text" in piece && mayHold(piece) && pattern.test(piece.text));
  const span = pieces[index] as Span | undefined;
  if (!span) return null;
  const at = span.text.search(pattern);
  const [before, after] = [span.text.slice(0, at), span.text.slice(at + word.length)];
  // A term's icon goes with the first of its words.
  const [head, tail] = [
    { ...span, text: before },
    { ...span, text: after },
  ];
  const isWhole = before === "" && after !== "";
  return pieces.toSpliced(index, 1, ...(isWhole ? [leaf, tail] : [head, leaf, { text: after }]));
}

/** The marked words, with the plurals of the true ones wherever the two state the same numbers in the same order. */
function agreeing(marked: Line, actual: Line, marks: ReadonlyMap<Leaf, number>): Line {
  if (marked.length !== actual.length) return marked;
  // A count, or a number below 1, may be worded in another way altogether.
  if (![...marks.keys()].every(({ value }) => Number(value) > 0)) return marked;
  const values = new Map([...marks].map(([{ value }, mark]) => [String(mark), value]));
  const numbersIn = (text: string): string[] => text.match(/\d+/g) ?? [];
  return marked.map((span, index) => {
    const [numbers, text] = [numbersIn(span.text), actual[index]?.text ?? ""];
    const isAlike = String(numbers.map((each) => values.get(each) ?? each)) === String(numbersIn(text));
    return isAlike ? { ...span, text: text.replace(/\d+/g, () => numbers.shift() ?? "") } : span;
  });
}

/** `rest` are the fields that the words do not state. Without words, that is all of them. */
export function sentenceOf(world: World, group: Group, effect: unknown): { pieces: Piece[]; rest: Leaf[] } {
  const leaves = leavesOf(group, effect);
  const marking = (some: readonly Leaf[]): [Map<Leaf, number>, Line] => {
    const marks = new Map(some.map((leaf, index) => [leaf, MARKER + index * 10]));
    return [
      marks,
      wordsOf(
        world,
        [...marks].reduce((sofar, [{ path }, mark]) => withValue(sofar, path, mark), effect),
      ),
    ];
  };
  // A number that the words cap, or leave out, keeps its true value, or they would say what the card does not.
  const [tried, trial] = marking(leaves.filter(({ shape }) => isAmount(shape)));
  const [marks, marked] = marking(
    [...tried].flatMap(([leaf, mark]) => (formatLine(trial).includes(String(mark)) ? leaf : [])),
  );
  let pieces: Piece[] = [...agreeing(marked, wordsOf(world, effect), marks)];
  const rest = leaves.filter((leaf) => {
    const sort = leaf.shape.type === "text" && leaf.shape.names;
    const name = sort && ((sort === "counter" && resourcesOf(world).get(String(leaf.value))?.label) || leaf.value);
    const fixed = leaf.shape.type === "word" && wordOf(String(leaf.path.at(-1)), leaf.value);
    const word = marks.get(leaf) ?? (name || fixed);
    const cut = word ? placed(pieces, String(word), leaf) : null;
    pieces = cut ?? pieces;
    return !cut;
  });
  const isSpoilt = pieces.some((piece) => "text" in piece && /\d{4}/.test(piece.text));
  return isSpoilt ? { pieces: [], rest: leaves } : { pieces, rest };
}
