import { expect, expectAccessible, test } from "./workshop.ts";

const setHidden = (page, value) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);

test("a card is tried, edited in mid-run and kept, and a bot's loss under the edit is watched", async ({
  page,
  table,
  workshop,
}) => {
  await table.withoutSound();
  const amount = page.getByRole("spinbutton").last();
  await workshop.startSmall();
  await table.button("Crowbar").click();
  await workshop.changeEffect("Damage");
  await table.button("Try this card").click();
  await table.settled();
  await table.play(table.card("Crowbar"));
  await expect(table.card("Crowbar")).toHaveCount(0);

  await page.keyboard.press("F2");
  await expect(page.getByLabel("Energy cost", { exact: true })).toBeFocused();
  // M is the table's key for its menu.
  await page.keyboard.press("m");
  await amount.fill("7");
  await expect(page.getByText("Replayed 1 action under the new rules.")).toBeVisible();
  await expect(page.locator("main.table")).toHaveCount(1);
  await expect(table.gauge(/HP/)).toHaveAccessibleName(/\b3\b/);
  await expect(amount).toBeFocused();
  await expectAccessible(page);
  await table.button("Keep as a scenario").click();
  await table.button("Back to the Workshop").click();
  await table.button("Scenarios").click();
  await expect(table.button(/^Try Crowbar/)).toContainText("Passes");

  await table.button("Cards").click();
  await table.button("Puddle").click();
  await page.getByLabel("Progress to clear", { exact: true }).fill("60");
  await table.button(/^Balance/).click();
  const notWon = page.getByRole("list", { name: "Not won" }).getByRole("button").first();
  // The runs of the edit before are shown until this one has been checked, and the bots then start afresh.
  await expect(async () => {
    await setHidden(page, false);
    await expect(page.getByText(/95% interval -\d/)).toBeVisible({ timeout: 30_000 });
    await expect(notWon).toBeVisible({ timeout: 30_000 });
    await setHidden(page, true);
    await expect.poll(() => page.workers().length).toBe(0);
    await expectAccessible(page);
    expect(await notWon.count()).toBe(1);
  }).toPass({ timeout: 90_000 });
  await notWon.click();
  await table.settled();
  await table.button("Last turn").click();
  await page.getByRole("slider", { name: "Move" }).press("End");
  await expect(table.button("Take over")).toBeDisabled();
  await page.getByRole("slider", { name: "Move" }).press("Home");
  await table.button("Take over").click();
  await expect(table.button("Start over")).toBeVisible();
  await page.goBack();
  await expect(table.button("Compare from here")).toBeVisible();
});
