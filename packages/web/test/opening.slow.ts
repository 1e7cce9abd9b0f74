import { expect, test } from "bun:test";
import { DEFAULT_RUN_MODIFIERS, FORMAT_VERSION } from "@walkers-wake/engine";
import { worldDataRegistry } from "@walkers-wake/worlds";
import { RELEASES, readRelease } from "./fixtures.ts";
import { kindsIn, OPENINGS } from "./open-release.ts";

// The release tool's test names a release that it has just made, and the folder of its worlds.
const { WAKE_RELEASE: made, WAKE_RELEASED_WORLDS: worlds } = process.env;

for (const release of made ? [{ name: made, ...readRelease(made) }] : RELEASES) {
  test.each(kindsIn(release))(
    `the %s of ${release.name} can be opened`,
    (kind) => OPENINGS[kind](release, worlds),
    120_000,
  );
}

if (process.env.WAKE_FORMAT_BEFORE) {
  test("this is the next release", async () => {
    const { meta, world } = worldDataRegistry.get("magpie-motel");
    const { cardTemplates } = await Bun.file(
      `${import.meta.dir}/../../worlds/src/bundles/magpie-motel/cards.json`,
    ).json();
    const [retuned, { cost }] = Object.entries(cardTemplates).find(([, card]) => "cost" in card);
    expect(world.templates[retuned].cost).toBe(cost + 1);
    expect([meta.name, world.templates.Explore.rarity, DEFAULT_RUN_MODIFIERS.extraLuck, FORMAT_VERSION]).toEqual([
      "Jackdaw Inn",
      "common",
      0,
      Number(process.env.WAKE_FORMAT_BEFORE) + 1,
    ]);
  });
}
