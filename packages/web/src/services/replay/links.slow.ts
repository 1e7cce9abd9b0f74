import { expect, test } from "bun:test";
import { atDepth, buildRunModifiers, UNLOCK_CATALOG } from "@walkers-wake/progression";
import { versionOf, worldDataRegistry } from "@walkers-wake/worlds";
import { botRun } from "../../../test/runs.ts";
import { formatLink, parseLink } from "./link.ts";

const entries = [...worldDataRegistry.values()];
const find = async (_, hash) => entries.find((each) => versionOf(each).hash === hash);

test.each(entries.map((each) => [each.id, each]))(
  "a link to a planner run of %s is short, and gives back the very run",
  async (_, each) => {
    const modifiers = atDepth(buildRunModifiers(["deck-wrecker", "foothold", "spare-panic"], UNLOCK_CATALOG), 2, {});
    for (const run of [
      botRun(each.world, "planner", "Ünïcode 🧊"),
      botRun(each.world, "planner", "blessed", modifiers),
    ]) {
      const fragment = await formatLink(each, run.recording);
      expect(fragment).toMatch(/^#replay=[\w-]{100,1800}$/);
      expect(await parseLink(fragment, find)).toEqual({ entry: each, recording: run.recording });
    }
  },
);
