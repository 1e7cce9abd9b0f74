import { expect, test } from "bun:test";
import { appendFileSync, cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { RELEASED_WORLDS, readPinned, releasedFiles } from "@walkers-wake/worlds/disk";
import { scratchFolder } from "../../packages/cli/test/wake.ts";

const scratch = scratchFolder();

test.each([
  ["is missing", (file) => rmSync(file)],
  ["has been altered", (file) => appendFileSync(file, " ")],
])("the site cannot be built when a released world %s", (fault, damage) => {
  const worlds = join(scratch, fault);
  cpSync(RELEASED_WORLDS, worlds, { recursive: true });
  const [name] = readPinned(worlds).keys();
  damage(join(worlds, name));
  expect(() => releasedFiles(worlds)).toThrow(`${name} was released, and ${fault}`);
});
