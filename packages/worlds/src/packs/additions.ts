import { errorAt, type Path, type Problem, type World } from "@walkers-wake/engine";
import { type Claimed, claimName } from "../messages/packs.ts";
import { checkLength } from "../validate/cards.ts";
import { checkAdditions, writtenPath } from "../validate/written.ts";
import type { PackCards, PackProblem } from "./schema.ts";

/** What came of laying a pack over something. */
export interface Extended<T> {
  /** Null if there is any error. */
  readonly value: T | null;
  readonly problems: readonly PackProblem[];
  /** What it defines, such as `the card “Crowbar”`. Two packs that define one thing clash. */
  readonly claims: readonly string[];
}

export function claimsOf(things: { readonly [What in Claimed]?: object }): string[] {
  return Object.entries(things).flatMap(([what, all = {}]) =>
    Object.keys(all).map((name) => claimName(what as Claimed, name)),
  );
}

/** Those of a whole world's problems that lie in what a pack wrote, at their places in its `cards.json`. */
export function writtenIn(cards: PackCards, base: World, problems: readonly Problem[]): Problem[] {
  return problems.flatMap((problem) => {
    const path = writtenPath(cards, problem.path, base);
    return path ? [{ ...problem, path }] : [];
  });
}

/** The problems of a pack's `cards.json`, which makes `world` of `base`. */
export function checkCards(cards: PackCards, base: World, world: World): Problem[] {
  const atRoot = (path: Path): Path => (path[0] === "world" ? [] : path);
  return [
    ...checkAdditions(cards, base, world).map((problem) => ({ ...problem, path: atRoot(problem.path) })),
    ...writtenIn(cards, base, checkLength(world)),
  ];
}

/** Limits on the whole, which a pack that is sound in itself may still pass. */
export function tooMuch(say: (place: string, problem: string) => string, problems: readonly Problem[]): Problem[] {
  return problems.flatMap(({ severity, path, message }) =>
    severity === "error" ? errorAt([], say(path.join("."), message)) : [],
  );
}
