// Records what this version stores, so that every later one is tested against it: `bun run release NAME`.
import { relative } from "node:path";
import { release } from "./release.ts";

try {
  const [name] = process.argv.slice(2);
  if (!name) throw new Error("Name the release: bun run release 0.2.0");
  for (const file of await release(name)) console.log(`Added ${relative(".", file)}`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
