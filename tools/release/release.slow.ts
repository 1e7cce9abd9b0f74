import { expect, test } from "bun:test";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { RELEASED_WORLDS, readPinned } from "@walkers-wake/worlds/disk";
import { scratchFolder } from "../../packages/cli/test/wake.ts";
import { readRelease } from "../../packages/web/test/fixtures.ts";
import { OPENINGS, openInNextRelease } from "../../packages/web/test/open-release.ts";
import { FIXTURES, release } from "./release.ts";

const scratch = scratchFolder();

function copyOf(folder, name) {
  cpSync(folder, join(scratch, name), { recursive: true });
  return join(scratch, name);
}

test("a release adds fixtures that open, even after a retuning, changes no earlier file, and cannot be made twice", async () => {
  const [fixtures, worlds] = [copyOf(FIXTURES, "fixtures"), copyOf(RELEASED_WORLDS, "worlds")];
  const pinned = () => [fixtures, worlds].map((folder) => Object.fromEntries(readPinned(folder)));
  const before = pinned();
  await release("next", fixtures, worlds);
  const after = pinned();
  expect(after).toMatchObject(before);
  for (const opening of Object.values(OPENINGS)) await opening(readRelease(join(fixtures, "next")), worlds);
  const report = await openInNextRelease({ WAKE_RELEASE: join(fixtures, "next"), WAKE_RELEASED_WORLDS: worlds });
  expect(report).toContain(` ${Object.keys(OPENINGS).length + 1} pass\n 0 fail`);
  await expect(release("next", fixtures, worlds)).rejects.toThrow("has been released");
  await expect(release("../next", fixtures, worlds)).rejects.toThrow("letters, digits");
  expect(pinned()).toEqual(after);
}, 300_000);
