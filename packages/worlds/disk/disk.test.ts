import { expect, setDefaultTimeout, test } from "bun:test";
import { cpSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../../cli/test/wake.ts";
import { admit } from "../src/admission.ts";
import { SHIPPED_PROBLEMS, worldDataRegistry } from "../src/registry.ts";
import { linesOf, picture, TEMPLATE } from "../test/packages.ts";
import { readFolder } from "./index.ts";
import { readPackages } from "./shipped-worlds.ts";

setDefaultTimeout(60_000);

const scratch = scratchFolder();

function copy(path) {
  cpSync(TEMPLATE, join(scratch, path), { recursive: true });
  return join(scratch, path);
}

test("every shipped world is valid", () => {
  expect(SHIPPED_PROBLEMS).toEqual([]);
});

test("the released worlds keep their order", () => {
  const released = [
    ...["magpie-motel", "city-of-sleeping-giants", "whiteout-parking-garage"],
    ...["fog-ferry-terminal", "laundromat-in-bloom", "night-market-hatchery"],
  ];
  expect([...worldDataRegistry.keys()].filter((id) => released.includes(id))).toEqual(released);
});

test("a package joins the registry by being there; a broken one, or one that clashes, is left out and named", async () => {
  writeFileSync(join(copy("worlds/a"), "assets/crowbar.png"), await picture("png"));
  copy("worlds/twin");
  writeFileSync(join(copy("worlds/broken"), "meta.json"), "{");
  const shipped = [...worldDataRegistry.values()].map((entry) => ({ entry, errors: [] }));
  const { entries, problems } = admit([...shipped, ...readPackages(join(scratch, "worlds"))]);
  expect(entries).toHaveLength(worldDataRegistry.size + 1);
  expect(entries.find(({ id }) => id === "my-world").assets).toEqual({ crowbar: "../worlds/a/assets/crowbar.png" });
  expect(problems.join("\n")).toMatch(
    /^worlds\/broken\/meta.json:1:2: error.*Only one world may own the id "my-world"/s,
  );
});

test("a link may not lead out of the package, nor round in a circle", async () => {
  const [leaky, circular] = [copy("leaky"), copy("circular")];
  await Bun.write(join(scratch, "private/crowbar.png"), await picture("png"));
  // Windows lets anyone make a junction, but not a symbolic link. Elsewhere they are the same.
  symlinkSync(join(scratch, "private"), join(leaky, "assets/tools"), "junction");
  symlinkSync(join(circular, "assets"), join(circular, "assets/again"), "junction");
  expect(linesOf(readFolder(leaky))).toEqual([expect.stringContaining("tools: error: This link leads out")]);
  expect(linesOf(readFolder(circular))).toEqual([expect.stringContaining("error")]);
});
