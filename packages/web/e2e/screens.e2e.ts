import { findWorld } from "@walkers-wake/worlds";
import { MARKUP } from "./fixtures/worlds.ts";
import { WHITEOUT } from "./runs.ts";
import { expect, test } from "./table.ts";

for (const count of [6, 30]) {
  test(`REQ-WHITEOUT-40: the carousel holds ${count} worlds with no overlap and no shrinking`, async ({
    page,
    table,
  }) => {
    const boxesOf = async (worlds) => {
      await page.goto(`/fixtures/?count=${worlds}`);
      await table.button("Single world").click();
      await expect(page.locator("[data-world]")).toHaveCount(worlds);
      return page
        .locator("[data-world]")
        .evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect().toJSON()));
    };
    const [alone] = await boxesOf(1);
    const boxes = await boxesOf(count);
    for (const [index, box] of boxes.entries()) {
      expect(box.width).toBe(alone.width);
      expect(box.height).toBeGreaterThanOrEqual(alone.height - 1);
      expect(box.left).toBeGreaterThan(boxes[index - 1]?.right ?? 0);
    }
    await expect(table.button("Previous worlds")).toBeDisabled();
    await expect(async () => {
      await table
        .button("Next worlds")
        .click({ timeout: 500 })
        .catch(() => {});
      await expect(page.locator("[data-world]").last()).toBeInViewport({ ratio: 0.99, timeout: 100 });
    }).toPass({ intervals: [0] });
    await table.button(`Play World ${count}`).click();
    await expect(page).toHaveURL(new RegExp(`world=world-${count}&seed=\\w{8}$`));
  });
}

test("a world's help opens from world select and from the table", async ({ page, table }) => {
  const expectHelp = async () => {
    for (const entry of findWorld(WHITEOUT).meta.help)
      await expect(page.getByRole("dialog").getByText(entry)).toBeInViewport();
    await table.button("Close").click();
  };
  await page.goto("");
  await table.button("Single world").click();
  await table.button("Help for Whiteout Parking Garage").click();
  await expectHelp();
  await table.button("Play Whiteout Parking Garage").click();
  await table.button("Help").click();
  await expectHelp();
});

test("a link opens its run whatever its letter case and spacing", async ({ page, table }) => {
  await table.open(" Whiteout-Parking-Garage", " Frost & Bite ");
  await expect(page).toHaveURL(/\/games\/walkers-wake\/\?world=whiteout-parking-garage&seed=frost\+%26\+bite$/);
});

test("text from a link or a world stays text", async ({ page, table }) => {
  await page.goto(`?${new URLSearchParams({ world: MARKUP })}`);
  await expect(page.getByRole("alert")).toContainText(`There is no world called “${MARKUP}”`);
  await table.open("markup", MARKUP, "/fixtures/");
  await table.button("End turn").click();
  await table.button("Do it anyway").click();
  await expect(page.getByRole("dialog")).toContainText(`You lost your last HP to ${MARKUP}.`);
  await expect(page.getByRole("dialog")).toContainText(`Seed ${MARKUP}`);
});

test("the site credits its fonts and libraries", async ({ request }) => {
  const text = await (await request.get("licences.txt")).text();
  for (const name of ["big-shoulders-display", "barlow-semi-condensed", "pixi.js", "SIL OPEN FONT LICENSE"])
    expect(text).toContain(name);
});
