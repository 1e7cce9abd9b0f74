import { hashJson } from "@walkers-wake/engine";
import { findRun, WHITEOUT } from "./runs.ts";
import { exportSave, getRecord, getRun, leaveGame, readFixture, startWith } from "./storage.ts";
import { expect, test } from "./table.ts";

test("with storage full, play goes on with a warning, the last good save survives, export works, and saving recovers", async ({
  page,
  table,
}) => {
  await table.open(WHITEOUT);
  await expect.poll(() => getRun(page)).toBeDefined();
  await page.evaluate(() => {
    window.realPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await table.button("End turn").click();
  await expect(page.getByRole("alert")).toContainText("Your progress is not being saved");
  await expect(table.gauge("Energy")).toHaveAccessibleName(/Energy [12]/);
  expect((await getRun(page)).progress.state.turn).toBe(1);
  expect((await exportSave(page)).current.main.progress.state.turn).toBe(2);

  await page.evaluate(() => Object.assign(IDBObjectStore.prototype, { put: window.realPut }) && null);
  await table.button("End turn").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect((await getRun(page)).progress.state.turn).toBe(3);
});

test("after the browser closes the connection, play is still saved", async ({ page, table }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.connection = this;
      return transaction.apply(this, args);
    };
  });
  await table.open(WHITEOUT);
  await page.evaluate(() => window.connection.close());
  await table.button("End turn").click();
  await expect.poll(async () => (await getRun(page))?.progress.state.turn).toBe(2);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("with storage denied, a whole run can be played, watched and exported", async ({ page, table }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  });
  const { world, seed, actions } = findRun(WHITEOUT, "random", (run) => run.actions.length < 40);
  await table.open(WHITEOUT, seed);
  await table.follow(world, seed, actions);
  await table.button("Watch").click();
  await table.button("Leave").click();
  await table.button("Watch").click();
  await table.settled();
  await expect(page.getByRole("alert")).toContainText("not being saved");
  const save = await exportSave(page);
  expect([
    save.current.profile.runs,
    ...["records", "replays", "worlds"].map((store) => Object.keys(save[store]).length),
  ]).toEqual([1, 1, 1, 1]);
});

for (const [name, damage, message, slot] of [
  [
    "truncated run",
    ({ current }) => Object.assign(current, { main: JSON.stringify(current.main).slice(0, 300) }),
    "suspended run could not be read",
    "main",
  ],
  [
    "run with no world",
    ({ current }) => Object.assign(current.main, { worldHash: "gone" }),
    "is missing its world",
    "main",
  ],
  [
    "truncated profile",
    ({ current }) => Object.assign(current, { profile: { formatVersion: 1, runs: 3 } }),
    "rebuilt from your run history",
    "profile",
  ],
]) {
  test(`over a ${name}, the game starts, says so, and keeps the original for export`, async ({ page, table }) => {
    const save = await readFixture();
    const { feats } = save.current.profile;
    damage(save);
    await startWith(page, save);
    await expect(page.getByRole("alert")).toContainText(message);
    await page.reload();
    await table.button("Save data").click();
    const exported = await exportSave(page);
    expect(Object.values(exported.kept).map(({ text }) => JSON.parse(text))).toEqual([save.current[slot]]);
    expect(exported.current.profile).toMatchObject({ runs: 3, feats });
  });
}

test("over a newer game's save, the game starts, says so, exports it, and writes nothing", async ({ page, table }) => {
  const save = await readFixture();
  save.current.profile = { formatVersion: 99, future: true };
  await startWith(page, save);
  await expect(page.getByRole("alert")).toContainText("newer version of the game");
  expect(Object.values((await exportSave(page)).kept).map(({ text }) => JSON.parse(text))).toEqual([
    save.current.profile,
  ]);
  await table.button("Continue").click();
  await table.button("Cancel").click();
  await table.button("End turn").click();
  await leaveGame(page);
  for (const key of ["profile", "main"]) expect(await getRecord(page, "current", key)).toEqual(save.current[key]);
});

for (const [change, notice, id] of [
  ["retuned", "has changed", WHITEOUT],
  ["removed", "is no longer in the game", "a-lost-world"],
]) {
  test(`a suspended run and a replay open after their world is ${change} and the rules change`, async ({
    page,
    table,
  }) => {
    const save = await readFixture();
    const { main } = save.current;
    const { entry } = save.worlds[main.worldHash];
    Object.assign(entry.world, { id });
    Object.assign(entry, { id, assets: id === WHITEOUT ? entry.assets : {} });
    for (const template of Object.values(entry.world.templates)) if (template.kind === "world") template.cost += 20;
    const worldHash = hashJson(entry.world);
    save.worlds[worldHash] = save.worlds[main.worldHash];
    Object.assign(main, { worldHash });
    Object.assign(main.progress.story, { rulesVersion: 0, info: { ...main.progress.story.info, worldId: id } });
    Object.assign(save.replays[1], { worldHash });
    Object.assign(save.records[1], { worldId: id });
    await startWith(page, save);
    await expect(page.getByRole("alert")).toContainText(notice);
    await table.button("Dismiss").click();
    await table.button("Continue").click();
    const hazard = page.getByRole("region", { name: "Hazards" }).getByRole("button").first();
    await hazard.click();
    await expect(hazard).toHaveAccessibleName(/Progress \d of 2\d\.$/);
    await page.goto("");
    await table.button("Chronicle").click();
    await table.button("Watch run 1").click();
    await table.button("Step").click();
    await expect(page.getByRole("region", { name: "Hand" }).getByRole("button").first()).toHaveAccessibleName(
      /cost 2\d/,
    );
  });
}
