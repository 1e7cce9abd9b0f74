// Measures what the bots draft from: the things of the shipped Atlas that are new or changed, or with --all every one.
import { parseArgs } from "node:util";
import { almanacEntries, WRITTEN_ALMANAC } from "@walkers-wake/bots";
import { SHIPPED_ATLAS } from "@walkers-wake/worlds/atlas";

const FILE = new URL("../../packages/bots/src/journey/worth/almanac.json", import.meta.url);

const { values } = parseArgs({ options: { all: { type: "boolean" } } });
const lines = Array.from(almanacEntries(SHIPPED_ATLAS), ([key, measure]) => {
  const kept = values.all ? undefined : WRITTEN_ALMANAC[key];
  const fit = kept ?? measure();
  if (!kept) console.log(`${key}: ${fit.mean.toFixed(2)}`);
  return `${JSON.stringify(key)}:${JSON.stringify(fit)}`;
});
await Bun.write(FILE, `{\n${lines.sort().join(",\n")}\n}\n`);
