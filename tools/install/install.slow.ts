// Follows the manual in empty folders outside the checkout. `bun run test:install` runs it; bare `bun test` does not.
import { expect, setDefaultTimeout, test } from "bun:test";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { worldDataRegistry } from "@walkers-wake/worlds";
import { $ } from "bun";
import { scratchFolder } from "../../packages/cli/test/wake.ts";
import { picture } from "../../packages/worlds/test/packages.ts";
import { MANUAL } from "../manual/pages.ts";
import { Reader } from "./follow.ts";

setDefaultTimeout(300_000);

const ROOT = join(import.meta.dir, "../..");
const scratch = scratchFolder();
const page = (name) => Bun.file(join(MANUAL, "modding", name)).text();

function readerIn(name, clone) {
  mkdirSync(join(scratch, name));
  return new Reader(join(scratch, name), clone);
}

async function expectGame({ url }) {
  const html = await (await fetch(url)).text();
  const script = await fetch(new URL(html.match(/<script[^>]* src="([^"]+)"/)[1], url));
  expect([script.status, script.headers.get("Content-Type")]).toEqual([200, expect.stringContaining("javascript")]);
  expect(await (await fetch(`${url}licences.txt`)).text()).toContain("pixi.js");
}

/** The program of the manual runs and type-checks, and a wrong use of either package does not. */
async function expectLibraries(reader) {
  await Bun.write(
    join(reader.folder, "wrong.ts"),
    `import { createWorld } from "walkers-wake/engine";
    import { buildWorld } from "walkers-wake/worlds";
    // @ts-expect-error
    createWorld(buildWorld("a").id, "seed");
    // @ts-expect-error
    buildWorld("a").acts[0]?.nothing;`,
  );
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  expect(await $`${process.execPath} ${tsc} -p .`.cwd(reader.folder).text()).toBe("");
  const shipped = JSON.parse(await reader.run("bun run wake worlds --json"));
  expect(shipped.map(({ id }) => id)).toEqual([...worldDataRegistry.keys()]);
}

test("from a git URL: the walkthrough, and the headless program", async () => {
  // The files as they are now, committed or not.
  const clone = join(scratch, "clone.git");
  await $`git init -q --bare ${clone}`;
  const git = [
    "--git-dir",
    clone,
    "--work-tree",
    ROOT,
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.invalid",
  ];
  await $`git ${git} add -A && git ${git} commit -q --no-verify --no-gpg-sign -m test`.cwd(ROOT);
  await using reader = readerIn("git", clone);
  await reader.follow(await page("walkthrough.md"));
  await expectGame(reader.servers.get("play"));
  const served = await (await fetch(`${reader.servers.get("dev").url}dev/world`)).bytes();
  expect(served).toEqual(await Bun.file(join(reader.folder, "rising-damp.wakeworld")).bytes());
  await reader.follow((await page("outside.md")).split("## A run, headless")[1]);
  await expectLibraries(reader);
});

test("from a tarball: the headless program, and every command", async () => {
  await using reader = readerIn("tarball", ROOT);
  await reader.follow(await page("outside.md"));
  await expectLibraries(reader);
  await reader.run("bun run wake new a");
  await Bun.write(join(reader.folder, "a/assets/crowbar.jpg"), await picture("jpeg", 4032, 3024));
  for (const command of ["--version", "validate a", "scenario a", "play"]) await reader.run(`bun run wake ${command}`);
  expect(await reader.run("bun run wake pack a")).toContain("Shrank its copy of assets/crowbar.jpg");
  expect(JSON.parse(await reader.run("bun run wake sim a.wakeworld --runs 2 --json"))).toMatchObject({
    world: "a",
    runs: 2,
  });
  await expectGame(reader.servers.get("play"));
});
