import { expect, test } from "bun:test";
import { join } from "node:path";

const ROOT = join(import.meta.dir, "../..");

test("the root lists every package's third-party dependencies, since an installed copy has no workspaces", async () => {
  const files = [...new Bun.Glob("packages/*/package.json").scanSync({ cwd: ROOT, absolute: true })];
  const manifests = await Promise.all(files.map((file) => Bun.file(file).json()));
  const needed = manifests.flatMap(({ dependencies }) => Object.entries(dependencies ?? {}));
  const { dependencies } = await Bun.file(join(ROOT, "package.json")).json();
  const listed = (entries) => new Set(entries.filter(([name]) => !name.startsWith("@walkers-wake/")).map(String));
  expect(listed(Object.entries(dependencies))).toEqual(listed(needed));
});
