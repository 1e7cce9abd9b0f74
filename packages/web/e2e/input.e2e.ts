import { look } from "./pixels.ts";
import { WHITEOUT } from "./runs.ts";
import { expect, test } from "./table.ts";

const CLOSET = "Maintenance Closet";

test("a click on a card lights its targets, and a click on one hits it", async ({ page, table }) => {
  await table.openFixture("targets");
  const { x, y, height } = await table.card(CLOSET).boundingBox();
  const edge = { x: x - 4, y: y + 20, width: 4, height: height - 40 };
  const unlit = await look(page, edge);
  await table.card("Explore").first().click();
  await expect(table.prompt).toContainText("Choose a hazard");
  await expect.poll(async () => (await look(page, edge)).green).toBeGreaterThan(unlit.green + 60);
  await table.card(CLOSET).click();
  await expect(table.card(CLOSET)).toHaveAccessibleName(/Progress 2 of 4\.$/);
});

test("a play is cancelled by its button, Escape or a right click, and gives its energy back", async ({
  page,
  table,
}) => {
  await table.openFixture("targets");
  const hand = await table.handIds();
  for (const cancel of [
    () => table.button("Cancel").click(),
    () => page.keyboard.press("Escape"),
    () => page.mouse.click(200, 400, { button: "right" }),
  ]) {
    await table.card("Shove").click();
    await expect(table.gauge("Energy")).toHaveAccessibleName("Energy 0");
    await cancel();
    await expect(table.gauge("Energy")).toHaveAccessibleName("Energy 1");
    expect(await table.handIds()).toEqual(hand);
  }
});

test("a card is played by dragging it to a target, or into the open to be asked", async ({ page, table }) => {
  await table.openFixture("targets");
  await table.hold(table.card("Explore").first(), table.card("Dead Battery"));
  await page.mouse.up();
  await expect(table.card("Dead Battery")).toHaveCount(0);
  await table.button("Undo").click();
  await table.hold(table.card("Shove"), [200, 400]);
  await page.mouse.up();
  await expect(table.prompt).toContainText("Choose a hazard");
});

test("a drag that is put back, escaped or cut short plays nothing, and input lives on", async ({ page, table }) => {
  await table.openFixture("targets");
  const hand = await table.handIds();
  const endings = [
    () => page.mouse.move(200, 690),
    () => page.keyboard.press("Escape"),
    () => page.evaluate(() => window.dispatchEvent(new Event("blur"))),
    () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
    () => table.card("Shove").evaluate((card) => card.releasePointerCapture(1)),
  ];
  for (const end of endings) {
    await table.hold(table.card("Shove"), table.card(CLOSET));
    await expect(table.prompt).toContainText(`Shove on ${CLOSET} (2 short)`);
    await end();
    await page.mouse.up();
    await expect(table.prompt).not.toContainText("Shove on");
    expect(await table.handIds()).toEqual(hand);
  }
  await table.card("Shove").click();
  await table.card(CLOSET).click();
  await expect(table.card("Shove")).toHaveCount(0);
});

test("a choice of several is picked and confirmed", async ({ table }) => {
  await table.openFixture("targets");
  await table.card("Panic").click();
  await expect(table.button(/^Confirm/)).toBeDisabled();
  await table.card(CLOSET).click();
  await table.card("Dead Battery").click();
  await expect(table.card(CLOSET)).toHaveAttribute("aria-pressed", "true");
  await table.button("Confirm 2 of 2").click();
  await expect(table.button(/^World deck/)).toHaveAccessibleName("World deck, 1 card");
});

test("branches, boons, optional picks and single picks each have their interface", async ({ page, table }) => {
  await table.openFixture("choices");
  await table.card("Fork").click();
  await page.keyboard.press("Escape");
  await table.card("Fork").click();
  await expect(page.locator("dialog"), "an either/or card is chosen on the table").toHaveCount(0);
  await table.button(/^Gain up to 2 of 3 offered cards/).click();
  const offer = page.getByRole("dialog", { name: "Choose up to 2 cards to gain" });
  await expect(offer.getByRole("img")).toHaveCount(3);
  await expect(table.button("Cancel"), "an offer that was seen cannot be rerolled").toHaveCount(0);
  await page.keyboard.press("Escape");
  for (const place of [0, 2]) await offer.getByRole("img").nth(place).click();
  await table.button("Take 2").click();
  await expect(table.button(/^Discard pile/)).toHaveAccessibleName("Discard pile, 2 cards");

  await table.card("Shears").click();
  await table.button("Skip").click();
  await table.card("Second Wind").click();
  await expect(table.prompt).toContainText("Choose a card to discard");
  await table.card("Omen").click();
  await expect(table.gauge("Energy")).toHaveAccessibleName("Energy 2");
});

test("in a hand of 14, alike cards lie in one stack, which is played from the top", async ({ page, table }) => {
  await table.openFixture("crowd");
  await table.card("Flood").first().click();
  await expect(page.locator("[data-card]")).toHaveCount(14);
  const boxes = await table.card("Flood").evaluateAll((cards) => cards.map((card) => card.style.cssText));
  expect(new Set(boxes).size).toBe(1);
  await table.card("Flood").last().click();
  await expect(table.card("Flood")).toHaveCount(11);
});

test("a hazard that is picked first is aimed at, and a drop on one takes the branch that hits", async ({ table }) => {
  await table.openFixture("choices");
  const [first, second] = [table.card("Pebble").first(), table.card("Pebble").last()];
  await second.click();
  await expect(table.card("Fork")).toHaveAccessibleDescription("6 short");
  await table.card("Fork").click();
  await expect(second).toHaveAccessibleName(/Progress 3 of 9/);
  await table.button("Undo").click();
  await table.card("Fork").dragTo(first);
  await expect(first).toHaveAccessibleName(/Progress 3 of 9/);
});

test("two quick clicks on Undo undo twice", async ({ table }) => {
  await table.openFixture("targets");
  const hand = await table.handIds();
  for (let hit = 0; hit < 2; hit++) await table.card("Explore").first().dragTo(table.card(CLOSET));
  await table.button("Undo").dblclick();
  expect(await table.handIds()).toEqual(hand);
});

test("no button keeps the focus for a later Space or Enter to press again", async ({ page, table }) => {
  await table.openFixture("crowd");
  await table.endTurn();
  await page.keyboard.press("Space");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("turn 2");
  await table.settled();
  await table.button("End turn").press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("turn 3");
  await expect(table.button("End turn")).not.toBeFocused();
});

test("D and I act on the highlighted hazard, and not on one selected earlier", async ({ page, table }) => {
  await table.openFixture("targets");
  const [first, second] = await page.getByRole("region", { name: "Hazards" }).locator("[data-card]").all();
  const [kept, name] = [await first.getAttribute("data-card"), await second.getAttribute("data-card")];
  await first.press("Enter");
  await page.keyboard.press("ArrowRight");
  await expect(table.prompt).toContainText(`If you discard ${name}: `);
  await page.keyboard.press("i");
  await expect(page.getByRole("dialog", { name })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await page.keyboard.press("d");
  await expect(table.card(name)).toHaveCount(0);
  await expect(table.card(kept)).toHaveCount(1);
});

for (const speed of ["normal", "fast", "faster", "instant"]) {
  test(`a double click or a held key takes one action, at ${speed} speed`, async ({ page, table }) => {
    await table.setUp({ speed, motion: "full" });
    await table.openFixture("crowd");
    await table.card("Flood").first().dblclick();
    await expect(table.button(/^Played this turn/)).toHaveAccessibleName("Played this turn, 1 card");
    await table.card("Pebble").first().locator("+ .chip").dblclick();
    await table.button("Undo").dblclick();
    await expect(table.card("Pebble")).toHaveCount(2);
    await table.button("End turn").dblclick();
    await expect(table.gauge("Energy")).toHaveAccessibleName("Energy 2");
    await table.settled();
    await table.button("End turn").focus();
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await table.settled();
    await expect(table.gauge("Energy")).toHaveAccessibleName("Energy 3");
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("1");
    await expect(table.button(/^Played this turn/)).toHaveAccessibleName("Played this turn, 1 card");
  });
}

test("End turn only hurries a hand that has not been shown, however it is pressed", async ({ page, table }) => {
  await table.setUp({ motion: "full" });
  await page.clock.install();
  await table.openFixture("crowd");
  await page.clock.pauseAt(Date.now() + 60_000);
  const [heading, button] = [page.getByRole("heading", { level: 1 }), table.button("End turn")];
  const at = await table.centre(button);
  const [click, key] = [() => page.mouse.click(...at), () => page.keyboard.press("e")];
  for (const press of [click, click, key, () => button.dispatchEvent("click"), () => page.mouse.down()]) {
    await press();
    await expect(heading).toContainText("turn 2");
    await page.clock.runFor(100);
  }
  await page.clock.runFor(600);
  await expect(button).toBeEnabled();
  await page.mouse.up();
  await expect(heading, "a press that began too early does not count").toContainText("turn 2");
  await click();
  await key();
  await expect(heading).toContainText("turn 3");
});

test("a click does not pass through a dialog", async ({ page, table }) => {
  await table.open(WHITEOUT);
  const endTurn = await table.centre(table.button("End turn"));
  await table.button("Menu").click();
  await page.mouse.click(...endTurn);
  await table.button("Keep playing").click();
  await expect(table.gauge("Energy")).toHaveAccessibleName("Energy 1");
});
