import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { CATALOGS } from "./catalogs";
import { encode } from "./engine/encode";

const USAGE = "Usage: bun run art [name pattern] [--draft] [--out DIR]";
const ROOT = resolve(import.meta.dir, "../..");

async function build(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { draft: { type: "boolean" }, out: { type: "string" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) return console.log(USAGE);
  if (positionals.length > 1) throw new Error(`Give at most one pattern.\n${USAGE}`);

  const pattern = new RegExp(positionals[0] ?? "");
  const chosen = CATALOGS.flatMap((catalog) => Object.entries(catalog)).filter(([name]) => pattern.test(name));
  if (chosen.length === 0) throw new Error(`No picture's path matches ${pattern}.`);

  const elsewhere = values.out ?? (values.draft ? join(ROOT, ".cache/art") : undefined);
  for (const [name, artwork] of chosen) {
    const started = performance.now();
    const folder = elsewhere ?? (name.startsWith("worlds/") ? ROOT : join(ROOT, "assets"));
    // A draft has its own extension, so that no --out can make it replace a finished picture.
    const file = join(folder, name + (values.draft ? ".draft.png" : ".webp"));
    const image = await artwork.draw(values.draft ? 0.5 : 1);
    const bytes = await (values.draft ? image.png().toBuffer() : encode(image, artwork.budget));
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, bytes);
    console.log(
      `${file}  ${(bytes.length / 1000).toFixed(1)} kB  ${((performance.now() - started) / 1000).toFixed(1)} s`,
    );
  }
}

await build().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
