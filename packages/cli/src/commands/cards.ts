import { formatPassage, formatWorld } from "@walkers-wake/worlds";
import type { Command } from "commander";
import { requireWorld, WORLD_HELP } from "../find-world.ts";
import type { JsonOption } from "../options.ts";
import { print, printJson } from "../output.ts";

export function addCards(program: Command): void {
  program
    .command("cards")
    .description("print the rules text of a world's own cards, counters, marks, rules, Memories and Mask")
    .argument("[world]", WORLD_HELP, ".")
    .option("--json", "print an array of the lines")
    .action(async (name: string, { json }: JsonOption) => {
      const { world, passage } = (await requireWorld(name)).entry;
      const lines = [...formatWorld(world), ...formatPassage(world, passage)];
      if (json) printJson(lines);
      else for (const line of lines) print(line);
    });
}
