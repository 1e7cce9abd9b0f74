import { worldDataRegistry } from "@walkers-wake/worlds";
import { shippedSource, starterFiles } from "@walkers-wake/worlds/disk";
import { roleOf } from "@walkers-wake/worlds/package";
import { check } from "../src/draft/check.ts";
import { CARDS, withField } from "../src/draft/files.ts";
import { begin } from "../src/draft/remix.ts";

const packaged = (files) => new Map([...files].filter(([path]) => roleOf(path)));

export const SMALL = packaged(begin(starterFiles(), "my-world", "My World"));

/** It has one of everything that an effect can name. */
export const RICH = [
  [["counters"], { Air: { help: "Air" } }],
  [["marks"], { Rust: { help: "Rust" }, Soot: { help: "Soot" } }],
  [["boonPools", "more"], ["Bucket"]],
  [["cardTemplates", "Coin"], { kind: "keepsake" }],
  [["cardTemplates", "Ring"], { kind: "keepsake" }],
  [["cardTemplates", "Egg"], { kind: "world", cost: 1, timer: 2, onHatch: { kind: "None" } }],
].reduce((files, [path, value]) => withField(files, CARDS, path, value), SMALL);

export const SHIPPED = [...worldDataRegistry.values()].map((entry) => [entry.id, entry, () => shippedSource(entry)]);

/** Its problems, less the pictures that it lacks. */
export const faultsOf = (files) =>
  check(files).problems.flatMap(({ file, path, message }) =>
    /picture/.test(message) ? [] : `${file} ${path}: ${message}`,
  );
