// Preloaded, this makes Bun run and bundle the game as a later release might have it. It throws if a patch does not apply.
import { readFileSync } from "node:fs";
import { join } from "node:path";

const plusOne = (_, before, number) => `${before}${Number(number) + 1}`;
const STEP = "{ state: (old) => ({ ...old, mood: 0 }), view: (old) => ({ ...old, mood: 0 }) }";

const PATCHES = [
  // A world's card is retuned, and so is a shared one, which is in every world and every mod. A world is renamed.
  ["worlds/src/bundles/magpie-motel/cards.json", /("cost": )(\d+)/, plusOne],
  ["worlds/src/shared/cards.json", /("base": )(\d+)/, plusOne],
  ["worlds/src/bundles/magpie-motel/meta.ts", /name: "[^"]+"/, 'name: "Jackdaw Inn"'],
  // A bundle's JSON is read as a file, which a plugin does not see.
  ["worlds/disk/bundles.ts", "readFileSync(from)", "globalThis.readPatched(from)"],
  // One of the Journey's cards is retuned too.
  ["journey/content/cards.json", /("base": )(\d+)/, plusOne],
  // A card, an effect and the modifiers each get a field with a default.
  ["engine/src/model/template.ts", "const common = {", '$& rarity: z.enum(["common", "rare"]).default("common"),'],
  ["engine/src/effects/kinds/draw.ts", 'kind: z.literal("Draw"),', "$& isSlow: z.boolean().default(false),"],
  ["engine/src/model/modifiers.ts", "extraStartHeat: extra,", "$& extraLuck: extra,"],
  // The state gets a field that changes in play and has no default, so it takes a migration.
  ["engine/src/rules/create.ts", "turn: 0,", "$& mood: 0,"],
  ["engine/src/rules/draft.ts", "turn: state.turn,", "$& mood: state.mood + 1,"],
  ["engine/src/view/view.ts", "turn: state.turn,", "$& mood: state.mood,"],
  ["engine/src/check/stored.ts", "betweenTurns: z.boolean(),", "$& mood: whole,"],
  ["engine/src/check/migrations.ts", "export const FORMAT_VERSION", `MIGRATIONS.push(${STEP});\n$&`],
];

const sources = new Map();
for (const [file, pattern, replacement] of PATCHES) {
  const path = join(import.meta.dir, "../..", file);
  const source = sources.get(path) ?? readFileSync(path, "utf8");
  const patched = source.replace(pattern, replacement);
  if (patched === source) throw new Error(`${file} no longer has ${pattern}`);
  sources.set(path, patched);
}

globalThis.readPatched = (path) => (sources.has(path) ? Buffer.from(sources.get(path)) : readFileSync(path));

const plugin = {
  name: "next release",
  setup(build) {
    const filter = new RegExp(`^(${[...sources.keys()].map(RegExp.escape).join("|")})$`);
    build.onLoad({ filter }, ({ path }) => ({
      contents: path.endsWith(".json") ? `export default ${sources.get(path)}` : sources.get(path),
      loader: "ts",
    }));
  },
};

Bun.plugin(plugin);
const { build } = Bun;
Bun.build = (options) => build({ ...options, plugins: [plugin, ...(options.plugins ?? [])] });
