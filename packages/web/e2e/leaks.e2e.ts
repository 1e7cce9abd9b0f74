import { expect, test } from "./table.ts";

test("over 50 runs and world switches, textures, listeners, nodes and the heap level off", async ({ page, table }) => {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const measure = async () => {
    await session.send("HeapProfiler.collectGarbage");
    const { metrics } = await session.send("Performance.getMetrics");
    const { result } = await session.send("Runtime.evaluate", { expression: "HTMLCanvasElement.prototype" });
    const { objects } = await session.send("Runtime.queryObjects", {
      prototypeObjectId: result.objectId,
      objectGroup: "count",
    });
    const count = { objectId: objects.objectId, functionDeclaration: "function () { return this.length }" };
    const canvases = (await session.send("Runtime.callFunctionOn", count)).result.value;
    await session.send("Runtime.releaseObjectGroup", { objectGroup: "count" });
    return { canvases, ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])) };
  };
  /** A table that is still closing would count in one sample and not in the other. */
  const measureAtRest = async () => {
    await page.locator('[data-world="quick"]').waitFor();
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestIdleCallback(done))));
    return measure();
  };
  await page.setViewportSize({ width: 500, height: 360 });
  await table.openFixture("quick");
  const samples = [];
  // A scripted click waits for nothing, which keeps 50 runs short.
  const click = (selector) => page.locator(selector).first().dispatchEvent("click");
  for (let run = 1; run <= 50; run++) {
    await click('[data-card="Exit"]');
    await click(".summary .primary");
    if (run === 20 || run === 50) samples.push(await measureAtRest());
    await click(`[data-world="${run % 2 ? "quick-too" : "quick"}"]`);
    await click(".world-details > footer > .primary");
  }
  const [early, late] = samples;
  // One leak in each of the 30 runs between would pass each of these limits.
  for (const count of ["canvases", "JSEventListeners", "Nodes"])
    expect(late[count] - early[count], count).toBeLessThan(15);
  expect(late.JSHeapUsedSize / early.JSHeapUsedSize).toBeLessThan(1.15);
});
