import { expect, test } from "bun:test";
import { renameSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, wake } from "../test/wake.ts";

const folder = scratchFolder();

test("a pack for a world beside it is made, packed, read and played, and says when that world is gone", async () => {
  const [home, pack, file] = ["home", "more", "more.wakeworld"].map((name) => join(folder, name));
  await wake("new", home);
  await wake("new", pack, "--extends", home);
  expect((await wake("pack", pack, "--out", file)).code).toBe(0);
  expect((await wake("cards", file)).out).toMatch(/^Borrowed Spanner.*\nJammed Toolbox.*\n$/);
  const { out } = await wake("sim", pack, "--runs", "2", "--jobs", "1", "--bot", "random", "--json");
  expect(JSON.parse(out)).toMatchObject({ name: "Home + More", runs: 2 });
  renameSync(home, `${home}-moved`);
  expect((await wake("validate", pack)).out).toMatch(
    /pack\.json:7:14: warning: The world "home" is not here.*\nmore is valid/,
  );
  expect(await wake("sim", pack)).toMatchObject({ code: 1, err: expect.stringContaining("beside the pack") });
}, 300_000);

test("bots play Journeys with a pack's deck", async () => {
  const pack = join(folder, "road");
  await wake("new", pack, "--extends", "Journey");
  const { out } = await wake("sim", pack, "--runs", "14", "--jobs", "1", "--bot", "random", "--json", "--each");
  const { name, journeys } = JSON.parse(out);
  expect([name, journeys.flatMap(({ pack }) => pack)]).toEqual([
    "The Journey + Road",
    expect.arrayContaining(["Borrowed Spanner"]),
  ]);
}, 300_000);
