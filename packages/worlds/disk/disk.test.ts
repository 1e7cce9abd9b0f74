import { expect, test } from "bun:test";
import { cpSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../../cli/test/wake.ts";
import { admitPackages, SHIPPED_PROBLEMS, worldDataRegistry } from "../src/registry.ts";
import { linesOf, picture, TEMPLATE } from "../test/packages.ts";
import { readFolder } from "./index.ts";
import { findPackages } from "./shipped-packages.ts";

const scratch = scratchFolder();

function copy(path) {
  cpSync(TEMPLATE, join(scratch, path), { recursive: true });
  return join(scratch, path);
}

test("every package under worlds/ is valid", () => {
  expect(SHIPPED_PROBLEMS).toEqual([]);
});

test("a package joins the registry by being there; a broken one, or one that clashes, is left out and named", async () => {
  writeFileSync(join(copy("worlds/a"), "assets/crowbar.png"), await picture("png"));
  copy("worlds/twin");
  writeFileSync(join(copy("worlds/broken"), "meta.json"), "{");
  const { registry, problems } = admitPackages(worldDataRegistry, findPackages(join(scratch, "worlds")));
  expect(registry.size).toBe(worldDataRegistry.size + 1);
  expect(registry.get("my-world").assets).toEqual({ crowbar: "../worlds/a/assets/crowbar.png" });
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
