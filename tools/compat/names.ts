// What a name in a script may stand for. Built code has no types, so a member goes by its name alone.
import { childrenOf, entryAt, isTooNew, nameOf } from "./support.ts";

const BUILT_INS = childrenOf("javascript.builtins");
const INTERFACES = childrenOf("api");

/** The globals whose interface has another name. */
const INSTANCES = new Map([
  ["window", "Window"],
  ["self", "Window"],
  ["globalThis", "Window"],
  ["document", "Document"],
  ["navigator", "Navigator"],
  ["performance", "Performance"],
  ["crypto", "Crypto"],
  ["screen", "Screen"],
]);

/** Nothing can get hold of an instance of an interface that is too new, except by a way that is itself too new. */
const MEMBERS = Map.groupBy(
  [...BUILT_INS, ...INTERFACES].filter((path) => !isTooNew(path)).flatMap(childrenOf),
  nameOf,
);

const firstKnown = (paths: readonly string[]): string | undefined => paths.find((path) => entryAt(path));

export function globalNamed(name: string): string | undefined {
  return firstKnown([`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`]);
}

/** The feature that `owner.name` is, if the owner is a global that MDN knows. */
export function staticNamed(owner: string, name: string): string | undefined {
  const type = INSTANCES.get(owner);
  if (type === "Window") return globalNamed(name);
  return firstKnown(
    type
      ? [`api.${type}.${name}`]
      : [`javascript.builtins.${owner}.${name}`, `api.${owner}.${name}_static`, `javascript.builtins.Intl.${name}`],
  );
}

/** The types whose plainly named methods are looked for, such as `bytes`, `reset` and `union`. */
const EVERYDAY =
  /\.(Array|String|Set|Map|Promise|Blob|Response|ReadableStream|(HTML\w*)?Element|CanvasRenderingContext2D|IDB\w+)\./;

/** The too new feature that a member of an unknown object may be. */
export function memberNamed(name: string, isCalled: boolean): string | undefined {
  const meanings = MEMBERS.get(name) ?? [];
  // Any object may have a member with a plain name, but a compound one is seldom chance.
  if (/[a-z][A-Z]/.test(name)) return meanings.every(isTooNew) ? meanings[0] : undefined;
  const everyday = meanings.filter((path) => EVERYDAY.test(path) && !path.includes("HTMLFormElement"));
  return isCalled && everyday.every(isTooNew) ? everyday[0] : undefined;
}
