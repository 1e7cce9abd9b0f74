import { worldDataRegistry } from "@walkers-wake/worlds";
import { shippedSource, starterFiles } from "@walkers-wake/worlds/disk";
import { roleOf } from "@walkers-wake/worlds/package";
import { check } from "../src/draft/check.ts";
import { begin } from "../src/draft/remix.ts";

const packaged = (files) => new Map([...files].filter(([path]) => roleOf(path)));

export const SMALL = packaged(begin(starterFiles(), "my-world", "My World"));

export const SHIPPED = [...worldDataRegistry.values()].map((entry) => [entry.id, entry, () => shippedSource(entry)]);

/** Its problems, less the pictures that it lacks. */
export const faultsOf = (files) =>
  check(files).problems.flatMap(({ file, path, message }) =>
    /picture/.test(message) ? [] : `${file} ${path}: ${message}`,
  );
