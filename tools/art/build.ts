import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import type { Artwork } from "./artwork";
import { CATALOGS } from "./catalogs";
import { encode } from "./engine/encode";
import { contactSheet } from "./sheet";

const USAGE = "Usage: bun run art [name pattern] [--draft] [--sheet] [--out DIR]";
const ROOT = resolve(import.meta.dir, "../..");
const CACHE = join(ROOT, ".cache/art");

async function save(file: string, make: () => Promise<Buffer>): Promise<void> {
  const started = performance.now();
  const bytes = await make();
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, bytes);
  console.log(
    `${file}  ${(bytes.length / 1000).toFixed(1)} kB  ${((performance.now() - started) / 1000).toFixed(1)} s`,
  );
}

const drafted = async (artwork: Artwork): Promise<Buffer> => (await artwork.draw(0.5)).png().toBuffer();
const finished = async (artwork: Artwork): Promise<Buffer> => encode(await artwork.draw(1), artwork.budget);

async function build(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      draft: { type: "boolean" },
      sheet: { type: "boolean" },
      out: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(USAGE);
  if (positionals.length > 1) throw new Error(`Give at most one pattern.\n${USAGE}`);

  const pattern = new RegExp(positionals[0] ?? "");
  const chosen = CATALOGS.flatMap((catalog) => Object.entries(catalog)).filter(([name]) => pattern.test(name));
  if (chosen.length === 0) throw new Error(`No picture's path matches ${pattern}.`);

  const elsewhere = values.out ?? (values.draft ? CACHE : undefined);
  const files: string[] = [];
  for (const [name, artwork] of chosen) {
    const folder = elsewhere ?? (name.startsWith("worlds/") ? ROOT : join(ROOT, "assets"));
    // A draft has its own extension, so that no --out can make it replace a finished picture.
    const file = join(folder, name + (values.draft ? ".draft.png" : ".webp"));
    files.push(file);
    if (values.draft) await save(file, () => drafted(artwork));
    else if (!values.sheet) await save(file, () => finished(artwork));
    else if (!(await Bun.file(file).exists()))
      throw new Error(`${name} is not rendered yet. Render it, or add --draft.`);
  }
  if (values.sheet)
    await save(join(values.out ?? CACHE, "sheet.png"), async () => (await contactSheet(files)).png().toBuffer());
}

await build().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
