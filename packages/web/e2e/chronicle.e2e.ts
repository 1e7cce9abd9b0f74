import { readFixture, startWith } from "./storage.ts";
import { expect, test } from "./table.ts";

test("Show older lists every run in order, and reads each record once", async ({ page, table }) => {
  const save = await readFixture();
  const ids = Array.from({ length: 250 }, (_, back) => 250 - back);
  const records = Object.fromEntries(ids.map((id) => [id, { ...save.records[1], id }]));
  await startWith(page, {
    current: { profile: { ...save.current.profile, runs: 250 } },
    records,
    replays: {},
    worlds: {},
  });
  await table.button("Chronicle").waitFor();
  const reads = await page.evaluateHandle(() => {
    const [keys, { get }] = [[], IDBObjectStore.prototype];
    IDBObjectStore.prototype.get = function (key) {
      if (this.name === "records") keys.push(key);
      return get.call(this, key);
    };
    return keys;
  });
  await table.button("Chronicle").click();
  const watches = page.locator("[aria-label^='Watch run']");
  for (const count of [100, 200]) {
    await expect(watches).toHaveCount(count);
    await page.getByText("Show older").click();
  }
  await expect(watches).toHaveCount(250);
  await expect(page.getByText("Show older")).toHaveCount(0);
  expect(await watches.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel))).toEqual(
    ids.map((id) => `Watch run ${id}`),
  );
  expect((await reads.jsonValue()).toSorted((a, b) => b - a)).toEqual(ids);
});
