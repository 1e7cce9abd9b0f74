import { expect, test } from "./table.ts";

test("pointing at a play, a target or a discard says what will happen, until its card is gone", async ({
  page,
  table,
}) => {
  await table.openFixture("targets");
  await expect(table.button("End turn")).toHaveAccessibleDescription("−1 Energy");
  await table.card("Shove").hover();
  await expect(table.card("Dead Battery")).toHaveAccessibleDescription("Clears it: gain Hand Warmers");
  await expect(table.card("Maintenance Closet")).toHaveAccessibleDescription("2 short");
  await table.button("Discard Dead Battery").hover();
  await expect(table.prompt).toHaveText("If you discard Dead Battery: −1 HP");
  await page.mouse.down();
  await page.mouse.up();
  await expect(table.prompt).not.toContainText("Dead Battery");
  await expect(page.locator(".note")).toHaveCount(0);
  await expect(table.button("End turn")).toHaveAccessibleDescription("No harm");
});

test("a forecast waits until the table shows its position", async ({ page, table }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await table.setUp({ motion: "full" });
  await page.clock.install();
  await table.openFixture("targets");
  await page.clock.pauseAt(Date.now() + 60_000);
  const button = table.button("End turn");
  await table.card("Shove").click();
  await table.card("Maintenance Closet").click();
  await expect(button, "it was −1 Energy").toHaveAccessibleDescription("…");
  await page.clock.runFor(1000);
  await table.settled();
  await expect(button).not.toHaveAccessibleDescription("…");
  await table.endTurn();
  await expect(button).toHaveAccessibleDescription("…");
  await expect(table.prompt).toBeEmpty();
  await page.clock.resume();
  await table.settled();
  await expect(button).toHaveAccessibleDescription(/Energy/);
});

test("a card that cannot be played says why", async ({ table }) => {
  await table.openFixture("targets");
  await table.card("Explore").first().click();
  await table.card("Maintenance Closet").click();
  await table.card("Explore").click();
  await table.card("Maintenance Closet").click();
  await table.button("Discard Dead Battery").click();
  await table.card("Shove").hover();
  await expect(table.prompt).toHaveText("That card has nothing to act on.");
});

test("each kind of fatal action asks first, and going back changes nothing", async ({ page, table }) => {
  await table.openFixture("fatal");
  const hand = await table.handIds();
  const aimAtTrap = async () => {
    await table.card("Explore").click();
    await table.card("Trap").click();
  };
  for (const act of [
    () => table.button("End turn").click(),
    () => table.button("Discard Trap").click(),
    () => table.card("Gamble").click(),
    aimAtTrap,
  ]) {
    for (const goBack of [() => table.button("Go back").click(), () => page.keyboard.press("Escape")]) {
      await act();
      await expect(page.getByRole("dialog", { name: "This will lose the run" })).toContainText("−10 HP");
      await goBack();
      await expect.poll(() => table.handIds()).toEqual(hand);
      await expect(page.locator("dialog")).toHaveCount(0);
    }
  }
  await aimAtTrap();
  await table.button("Do it anyway").click();
  await expect(page.getByRole("dialog")).toContainText("You lost your last HP to Trap.");
});

test("a card is inspected with its words and the cards that it names, from the table and from a pile", async ({
  page,
  table,
}) => {
  await table.openFixture("targets");
  await table.card("Maintenance Closet").click({ button: "right" });
  const dialog = page.getByRole("dialog").last();
  await expect(dialog.getByRole("term")).toHaveText(["Progress", "Obstructed"]);
  await expect(dialog.getByRole("img")).toHaveCount(6);
  await dialog.getByRole("button", { name: /^Space Heater/ }).click();
  await expect(dialog.getByRole("term")).toContainText(["Exhaust"]);
  await table.button("Close").click();
  await table.card("Shove").click();
  await table.card("Dead Battery").click();
  await table.button(/^Discard pile/).click();
  await dialog.getByRole("button", { name: /^Hand Warmers/ }).click();
  await expect(page.getByRole("dialog", { name: "Hand Warmers" })).toContainText("Pays for thawing");
});

test("the log tells each move, and drops one that is undone", async ({ page, table }) => {
  await table.openFixture("targets");
  await table.card("Shove").click();
  await table.card("Dead Battery").click();
  await table.button("Discard Maintenance Closet").click();
  await table.button("Undo").click();
  await table.button("Log").click();
  await expect(page.getByRole("dialog").locator("section p").last()).toHaveText(
    /^Played Shove\. .*Cleared Dead Battery\..* Gained Hand Warmers\.$/,
  );
});

test("a concealed hazard is nameless in its previews, inspection, log and pile", async ({ page, table }) => {
  await table.openFixture("dark");
  const hidden = table.button(/^Concealed hazard/);
  for (const look of [
    () => table.card("Broom").hover(),
    () => hidden.locator("+ .chip").hover(),
    () => hidden.click({ button: "right" }),
    () => table.button("Log").click(),
    () => table.button(/^World deck/).click(),
  ]) {
    await look();
    expect(await page.locator("#app").innerHTML()).not.toContain("Abyss");
    await page.keyboard.press("Escape");
  }
  await expect(table.button("End turn")).toHaveAccessibleDescription(/perhaps more, unseen/);
});

test("during a choice or an offer, every card can be inspected and the table seen", async ({ page, table }) => {
  const expectInspected = async (name) => {
    await expect(page.getByRole("dialog", { name, exact: true })).toBeVisible();
    await table.button("Close").last().click();
  };
  await table.openFixture("choices");
  await table.card("Fork").click();
  await table.card("Pebble").first().click({ button: "right" });
  await expectInspected("Pebble");
  await table.button("Inspect").click();
  await page.getByRole("dialog").getByRole("button", { name: /^Fork/ }).click();
  await expectInspected("Fork");
  await table.button("Close").click();
  await table.button(/^Gain up to 2/).click();
  const inspect = table.button(/^Inspect ./).first();
  const offered = (await inspect.getAttribute("aria-label")).replace("Inspect ", "");
  await inspect.click();
  await expectInspected(offered);
  await table.button("See table").click();
  await table.card("Omen").click({ button: "right" });
  await expectInspected("Omen");
  await table.button("Show offer").click();
  await expect(table.button(`Inspect ${offered}`)).toBeVisible();
});

test("a hint leaves the bar's warnings in sight, and Escape dismisses it", async ({ page, table }) => {
  await table.openFixture("ten");
  await table.card("Spill").first().click();
  await page.mouse.move(640, 2);
  await table.button("Hint").click();
  await expect(table.prompt).toContainText(/Hint: .*You hold 4 hazards/);
  await page.keyboard.press("Escape");
  await expect(table.prompt).toHaveText(/^(?!Hint).*You hold 4 hazards/);
});
