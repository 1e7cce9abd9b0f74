import { FORMAT_VERSION, readStored } from "@walkers-wake/engine";
import { SUSPENDED } from "../src/services/saves/formats.ts";
import { WHITEOUT } from "./runs.ts";
import { exportSave, FIXTURE, leaveGame, putRecords, readFixture, startWith } from "./storage.ts";
import { expect, test } from "./table.ts";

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
    Object.assign(window, { touched: 0, pending: 0 });
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      const begun = transaction.apply(this, args);
      window.pending++;
      for (const end of ["complete", "abort"]) begun.addEventListener(end, () => window.pending--);
      return begun;
    };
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
  const touchedPast = async (least) => {
    await page.waitForFunction((count) => window.touched > count && window.pending === 0, least);
    return page.evaluate(() => window.touched);
  };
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
    const starting = await touchedPast(0);
    await table.button("Cancel").click();
    costs.push([starting, (await touchedPast(starting + 2)) - starting]);
  }
  expect(costs[1]).toEqual(costs[0]);
});
