import { FORMAT_VERSION, hashJson, readStored } from "@walkers-wake/engine";
import { SUSPENDED } from "../src/services/saves/formats.ts";
import { findRun, WHITEOUT } from "./runs.ts";
import { exportSave, FIXTURE, getRecord, leaveGame, putRecords, readFixture, startWith } from "./storage.ts";
import { expect, TablePage, test } from "./table.ts";

/** All that the page says of the position. */
const positionOn = (page) =>
  page
    .locator("main.table > section")
    .evaluateAll((all) => all.flatMap((each) => [...each.children].map(({ ariaLabel }) => ariaLabel)));

test("closing the tab in the middle of an animation loses nothing", async ({ page, context, table }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await table.open(WHITEOUT);
  await table.button("End turn").click();
  await expect(page.locator("main.table")).toHaveAttribute("aria-busy", "true");
  const hand = await table.handIds();
  await page.close();

  const again = new TablePage(await context.newPage());
  await again.page.goto("");
  await expect(again.page.getByText("Whiteout Parking Garage, turn 2")).toBeVisible();
  await again.button("Continue").click();
  await again.settled();
  expect(await again.handIds()).toEqual(hand);
});

test("a reload returns to a pending choice, which can still be cancelled", async ({ page, table }) => {
  await table.openFixture("targets");
  const before = await positionOn(page);
  await table.card("Shove").click();
  const during = await positionOn(page);
  await page.reload();
  await expect(table.prompt).toContainText("Choose a hazard");
  expect(await positionOn(page)).toEqual(during);
  await table.button("Cancel").click();
  await page.reload();
  await table.settled();
  expect(await positionOn(page)).toEqual(before);
});

test("a reload neither rerolls a boon nor grants it again", async ({ page, table }) => {
  await table.openFixture("choices");
  await table.card("Fork").click();
  await table.button(/^Gain up to 2 of 3 offered cards/).click();
  const offer = async () => {
    await expect(page.getByRole("dialog").getByRole("img")).toHaveCount(3);
    return page
      .getByRole("dialog")
      .getByRole("img")
      .evaluateAll((cards) => cards.map(({ ariaLabel }) => ariaLabel));
  };
  const first = await offer();
  await page.reload();
  expect(await offer()).toEqual(first);
  await page.locator(".option").first().click();
  await table.button("Take 1").click();
  await page.reload();
  await expect(table.button(/^Discard pile/)).toHaveAccessibleName("Discard pile, 1 card");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a finished run is recorded and paid once, even if the tab closed before that could be done", async ({
  page,
  table,
}) => {
  await table.openFixture("quick");
  await page.evaluate(() => {
    // The record waits for its replay to be packed, so this stops the page between the last action and the record.
    window.CompressionStream = class extends TransformStream {
      constructor() {
        super({ transform: () => new Promise(() => {}) });
      }
    };
  });
  await table.card("Exit").first().click();
  await expect.poll(async () => (await getRecord(page, "current", "main")).progress.state.status).toBe("won");
  expect(await getRecord(page, "current", "profile")).toBeUndefined();
  const profiles = [];
  for (let reload = 0; reload < 3; reload++) {
    await page.reload();
    await expect(page.getByRole("dialog", { name: "You escaped" })).toBeVisible();
    profiles.push(await getRecord(page, "current", "profile"));
  }
  expect(profiles[0]).toMatchObject({ runs: 1, fragments: 85, feats: { "not-a-scratch": 1, "no-retreat": 1 } });
  expect(profiles).toEqual(Array(3).fill(profiles[0]));
  expect(await getRecord(page, "current", "main")).toBeUndefined();
});

test("abandoning asks first, from the table and from a link, and the browser is asked to keep the saves", async ({
  page,
  table,
}) => {
  await page.addInitScript(() =>
    Object.assign(navigator.storage, { persist: async () => Object.assign(window, { askedToPersist: true }) }),
  );
  await table.open(WHITEOUT, "first");
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  await page.goto(`?world=${WHITEOUT}&seed=second`);
  await table.button("Continue my run").click();
  await expect(page).toHaveURL(/seed=first$/);
  await page.goto(`?world=${WHITEOUT}&seed=second`);
  await table.button("Abandon and start").dblclick();
  await expect(page).toHaveURL(/seed=second$/);
  await table.button("Menu").click();
  await table.button("Abandon run").click();
  await table.button("Yes, abandon it").click();
  await table.button("Chronicle").click();
  await expect(page.getByRole("listitem")).toHaveText([/^Abandoned.*seed second/, /^Abandoned.*seed first/]);
});

for (const hears of [true, false]) {
  test(`a stale tab cannot save over newer progress, and says why (it ${hears ? "hears" : "misses"} the broadcast)`, async ({
    page,
    context,
    table,
  }) => {
    await table.open(WHITEOUT);
    const stale = new TablePage(await context.newPage());
    if (!hears)
      await stale.page.addInitScript(() =>
        Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }),
      );
    await stale.open(WHITEOUT);
    for (let turn = 2; turn <= 3; turn++) {
      await table.button("End turn").click();
      await expect.poll(async () => (await getRecord(page, "current", "main")).progress.state.turn).toBe(turn);
    }
    if (!hears) await stale.button("End turn").click();
    await expect(stale.page.getByRole("dialog", { name: "The game is open in another tab" })).toBeVisible();
    expect((await exportSave(stale.page)).current.main.progress.state.turn).toBe(hears ? 3 : 2);
    await stale.button("Play here").click();
    await expect(stale.page.getByText("Whiteout Parking Garage, turn 3")).toBeVisible();
  });
}

test("with storage full, play goes on with a warning, the last good save survives, export works, and saving recovers", async ({
  page,
  table,
}) => {
  await table.open(WHITEOUT);
  await expect.poll(() => getRecord(page, "current", "main")).toBeDefined();
  await page.evaluate(() => {
    window.realPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await table.button("End turn").click();
  await expect(page.getByRole("alert")).toContainText("Your progress is not being saved");
  await expect(table.gauge("Energy")).toHaveAccessibleName(/Energy [12]/);
  expect((await getRecord(page, "current", "main")).progress.state.turn).toBe(1);
  expect((await exportSave(page)).current.main.progress.state.turn).toBe(2);

  await page.evaluate(() => Object.assign(IDBObjectStore.prototype, { put: window.realPut }) && null);
  await table.button("End turn").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect((await getRecord(page, "current", "main")).progress.state.turn).toBe(3);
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
  await expect.poll(async () => (await getRecord(page, "current", "main"))?.progress.state.turn).toBe(2);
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

test("import shows what it replaces and keeps it, a bad file changes nothing, and export gives the file back", async ({
  page,
  table,
}) => {
  await table.open(WHITEOUT, "mine");
  await page.goto("");
  await table.button("Save data").click();
  const mine = await exportSave(page);
  const picker = page.getByLabel("Import save");
  await picker.setInputFiles({ name: "other.json", mimeType: "application/json", buffer: Buffer.from("[1]") });
  await expect(page.getByRole("alert")).toContainText("This is not a Walker’s Wake save file.");
  expect(await exportSave(page)).toEqual(mine);

  await picker.setInputFiles(FIXTURE);
  await expect(page.getByRole("row", { name: /^Runs/ }).getByRole("cell")).toHaveText(["0", "3"]);
  await table.button("Replace").click();
  await table.button("Save data").click();
  // The profile and the suspended run are written anew, in today's format. The rest is as it came.
  const { formatVersion, current, ...rest } = await readFixture();
  expect(await exportSave(page)).toMatchObject({
    ...rest,
    formatVersion: FORMAT_VERSION,
    current: {
      main: readStored(SUSPENDED, current.main).value,
      profile: { ...current.profile, formatVersion: FORMAT_VERSION },
    },
  });
  await table.button("Restore").click();
  await table.button("Replace").click();
  await table.button("Save data").click();
  expect(await exportSave(page)).toEqual(mine);
});

test("with 5,000 runs stored, starting and saving an action touch no more records than with 50", async ({
  page,
  table,
}) => {
  await page.addInitScript(() => {
    window.touched = 0;
    for (const method of [
      "get",
      "getKey",
      "getAll",
      "getAllKeys",
      "openCursor",
      "openKeyCursor",
      "count",
      "put",
      "add",
      "delete",
    ]) {
      const real = IDBObjectStore.prototype[method];
      IDBObjectStore.prototype[method] = function (...args) {
        const request = real.apply(this, args);
        request.addEventListener("success", () => {
          window.touched += Array.isArray(request.result) ? request.result.length : 1;
        });
        return request;
      };
    }
  });
  const save = await readFixture();
  await startWith(page, save);
  const costs = [];
  for (const runs of [50, 5000]) {
    const each = (make) => Object.fromEntries(Array.from({ length: runs }, (_, index) => [index + 1, make(index + 1)]));
    await leaveGame(page);
    await putRecords(page, {
      current: { ...save.current, profile: { ...save.current.profile, runs } },
      records: each((id) => ({ ...save.records[1], id })),
      replays: each(() => ({ ...save.replays[1], data: "" })),
    });
    await page.goto("");
    await table.button("Continue").click();
    await table.settled();
    const starting = await page.evaluate(() => window.touched);
    await table.button("Cancel").click();
    await expect.poll(() => page.evaluate(() => window.touched)).toBeGreaterThan(starting + 2);
    await page.waitForTimeout(300);
    costs.push([starting, (await page.evaluate(() => window.touched)) - starting]);
  }
  expect(costs[1]).toEqual(costs[0]);
  expect(costs[0][0]).toBeGreaterThan(0);
});
