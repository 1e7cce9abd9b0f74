import { expect, test } from "bun:test";
import { DEFAULT_RUN_MODIFIERS, FORMAT_VERSION } from "@walkers-wake/engine";
import { worldDataRegistry } from "@walkers-wake/worlds";
import { RELEASES } from "./fixtures.ts";
import { OPENINGS } from "./open-release.ts";

for (const release of RELEASES) {
  test.each(Object.keys(OPENINGS))(
    `the %s of ${release.name} can be opened`,
    (kind) => OPENINGS[kind](release),
    120_000,
  );
}

if (process.env.WAKE_FORMAT_BEFORE) {
  test("this is the next release", () => {
    const { meta, world } = worldDataRegistry.get("magpie-motel");
    expect([meta.name, world.templates.Explore.rarity, DEFAULT_RUN_MODIFIERS.extraLuck, FORMAT_VERSION]).toEqual([
      "Jackdaw Inn",
      "common",
      0,
      Number(process.env.WAKE_FORMAT_BEFORE) + 1,
    ]);
  });
} else {
  test("they all open after cards are retuned, and fields are added to cards and to the state", async () => {
    const child = Bun.spawn(
      [process.execPath, "test", "--preload", `${import.meta.dir}/next-release.ts`, import.meta.path],
      {
        env: { ...process.env, WAKE_FORMAT_BEFORE: String(FORMAT_VERSION) },
        stderr: "pipe",
      },
    );
    const report = await child.stderr.text();
    expect(report).toContain(` ${RELEASES.length * Object.keys(OPENINGS).length + 1} pass\n 0 fail`);
  }, 300_000);
}
