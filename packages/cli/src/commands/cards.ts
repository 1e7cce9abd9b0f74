import { formatPassage, formatWorld } from "@walkers-wake/worlds";
import type { Command } from "commander";
import { type Opened, requireValid, WORLD_HELP, worldOf } from "../find-world.ts";
import type { JsonOption } from "../options.ts";
import { print, printJson } from "../output.ts";

async function linesOf(opened: Opened): Promise<string[]> {
  const { added } = opened;
  if (!added) {
    const { world, passage } = worldOf(opened).entry;
    return [...formatWorld(world), ...formatPassage(world, passage)];
  }
  const { formatPack, THE_JOURNEY } = await import("@walkers-wake/worlds/packs");
  return formatPack(added.pack, added.pack.extends === THE_JOURNEY ? undefined : worldOf(opened).entry.world);
}

export function addCards(program: Command): void {
  program
    .command("cards")
    .description("print the rules text of a world's own cards, counters, marks, rules, Memories and Mask")
    .argument("[world]", WORLD_HELP, ".")
    .option("--json", "print an array of the lines")
    .action(async (name: string, { json }: JsonOption) => {
      const lines = await linesOf(await requireValid(name));
      if (json) printJson(lines);
      else for (const line of lines) print(line);
    });
}
