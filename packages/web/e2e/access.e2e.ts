import AxeBuilder from "@axe-core/playwright";
import { difference } from "./pixels.ts";
import { WHITEOUT } from "./runs.ts";
import { leaveGame, putRecords, readFixture, startWith } from "./storage.ts";
import { expect, test } from "./table.ts";

test("no screen or dialog has a serious or critical axe finding", async ({ page, table }) => {
  const found = [];
  /** Presses each of these buttons in turn, and checks the page after the last. */
  const visit = async (...names) => {
    for (const name of names) await (name.click ? name : table.button(name).last()).click();
    await expect(page.locator(".notice, [aria-busy=true]")).toHaveCount(0);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    for (const { id, impact, nodes } of violations)
      if (impact === "serious" || impact === "critical")
        found.push(`${names}: ${id}: ${nodes.map(({ html }) => html)}`);
  };
  await startWith(page, await readFixture());
  await visit();
  await visit("Settings");
  await visit("Close", "Destiny");
  await visit("Back", "Feats");
  await visit("Back", "Save data");
  await visit("Back", "New run");
  await table.choose("Whiteout Parking Garage");
  await visit("Play Whiteout Parking Garage");
  await page.goto("");
  await visit("Lesson");
  await visit("Skip", "Back", "Chronicle");
  await visit("Records");
  await visit("Compendium");
  await visit("History", /^Watch/);
  await visit("Share");
  await visit("Close", "Menu", "Post-mortem", "Stop");
  await page.goto("");
  await visit("Daily run or Journey");
  await leaveGame(page);
  await putRecords(page, { current: { main: null } });
  await table.openFixture("fatal");
  await visit("Help");
  await visit("Close", "Log");
  await visit("Close", /^Draw pile/);
  await visit("Close", table.card("Trap"), "Inspect");
  await visit("Close", "Menu");
  await visit("Keep playing", table.card("Explore"));
  await visit("Do it anyway");
  await table.openFixture("choices");
  await visit(table.card("Fork"));
  await visit(/^Gain up to/);
  expect(found).toEqual([]);
});

test("settings take effect at once, and are kept", async ({ page, table }) => {
  await table.open(WHITEOUT);
  const clip = await page.locator("[data-card]").last().boundingBox();
  const before = await page.screenshot({ clip });
  await expect(page.locator(".weather"), "motion follows the system").toHaveCount(0);
  await table.button("Menu").click();
  await table.button("Settings").click();
  await table.button("Largest").click();
  await table.button("Close").click();
  await expect.poll(async () => difference(before, await page.screenshot({ clip }))).toBeGreaterThan(1);
  await page.goto("");
  await expect(page.locator("html")).toHaveCSS("font-size", "20.8px");
  await table.button("Settings").click();
  await table.button("Full").click();
  await table.button("Close").click();
  await table.button("Continue").click();
  await expect(page.locator(".weather > i").first()).toBeAttached();
});

test("sound starts only after an input, each move is heard, and the volumes can silence it", async ({
  page,
  table,
}) => {
  await page.addInitScript(() => {
    window.heard = { AudioContext: 0, AudioBufferSourceNode: 0, OscillatorNode: 0 };
    for (const name of Object.keys(window.heard)) {
      window[name] = new Proxy(window[name], {
        construct(target, parameters) {
          window.heard[name]++;
          return new target(...parameters);
        },
      });
    }
  });
  const heard = (name) => page.evaluate((key) => window.heard[key], name);
  await table.openFixture("targets");
  expect(await heard("AudioContext")).toBe(0);
  await page.mouse.click(640, 2);
  await expect.poll(() => heard("OscillatorNode")).toBeGreaterThan(0);
  await table.button("Discard Dead Battery").click();
  await expect.poll(() => heard("AudioBufferSourceNode")).toBe(3);
  await table.button("Menu").click();
  await table.button("Settings").click();
  await page.getByRole("slider", { name: "Effects" }).press("Home");
  await table.button("Close").click();
  await table.endTurn();
  await expect(page.getByRole("log")).toContainText("Turn 2.");
  expect(await heard("AudioBufferSourceNode")).toBe(3);
});
