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

test("the root's paths lead to every package's exports, for the same reason", async () => {
  const { paths } = (await import("../../tsconfig.json")).compilerOptions;
  const resolve = (name) => {
    const [, own] = /^@walkers-wake\/([^/]+)$/.exec(name) ?? [];
    return paths[name]?.[0] ?? (own && paths["@walkers-wake/*"][0].replace("*", own));
  };
  for (const file of new Bun.Glob("packages/*/package.json").scanSync(ROOT)) {
    const { name, exports = {} } = await Bun.file(join(ROOT, file)).json();
    for (const [part, target] of Object.entries(exports))
      expect([name + part.slice(1), join(resolve(name + part.slice(1)) ?? "")]).toEqual([
        name + part.slice(1),
        join(file, "..", target),
      ]);
  }
});
