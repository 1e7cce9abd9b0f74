import { SHIPPED_PROBLEMS, worldDataRegistry } from "@walkers-wake/worlds";
import type { Command } from "commander";
import { Failure } from "../failure.ts";
import type { JsonOption } from "../options.ts";
import { print, printJson } from "../output.ts";

export function addWorlds(program: Command): void {
  program
    .command("worlds")
    .description("list the shipped worlds")
    .option("--json", "print an array of {id, name}")
    .action(({ json }: JsonOption) => {
      const worlds = [...worldDataRegistry.values()].map(({ id, meta }) => ({ id, name: meta.name }));
      const width = Math.max(...worlds.map(({ id }) => id.length));
      if (json) printJson(worlds);
      else for (const { id, name } of worlds) print(`${id.padEnd(width)}  ${name}`);
      if (SHIPPED_PROBLEMS.length > 0) throw new Failure(SHIPPED_PROBLEMS);
    });
}
