import { WHITEOUT } from "./runs.ts";
import { expect, test } from "./table.ts";

test("a reload loses nothing while the disk is too slow to confirm a write", async ({ page, table }) => {
  await table.open(WHITEOUT);
  // A transaction that never ends holds up every one after it.
  await page.evaluate(async () => {
    const request = indexedDB.open("walkers-wake");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const store = request.result.transaction("current", "readwrite").objectStore("current");
    const stall = () => store.count().addEventListener("success", stall);
    stall();
  });
  for (const turn of [2, 3]) {
    await table.settled();
    await page.keyboard.press("e");
    await expect(page.getByRole("heading", { level: 1 })).toContainText(`turn ${turn}`);
  }
  const hand = await table.handIds();
  for (let reloads = 0; reloads < 2; reloads++) {
    await page.reload();
    await table.settled();
    expect(await table.handIds()).toEqual(hand);
  }
});
