import { findWorld } from "@walkers-wake/worlds";
import { MARKUP } from "./fixtures/worlds.ts";
import { WHITEOUT } from "./runs.ts";
import { expect, test } from "./table.ts";

const boxesOf = (page) =>
  page.locator("[data-world]").evaluateAll((tiles) => tiles.map((tile) => tile.getBoundingClientRect().toJSON()));

test("REQ-WHITEOUT-40: world select holds 6 or 30 worlds with no overlap and no shrinking", async ({ page, table }) => {
  let alone = null;
  for (const count of [1, 6, 30]) {
    await page.goto(`/fixtures/?count=${count}`);
    await table.button("Single world").click();
    await expect(page.locator("[data-world]")).toHaveCount(count);
    const boxes = await boxesOf(page);
    alone ??= boxes[0];
    for (const [index, box] of boxes.entries()) {
      expect(box.width).toBeCloseTo(alone.width, 0);
      expect(box.height).toBeGreaterThanOrEqual(alone.height - 1);
      expect(boxes.slice(0, index).filter(({ right, bottom }) => box.left < right && box.top < bottom)).toEqual([]);
    }
  }
  await table.choose("World 30");
  await expect(table.button("Play World 30")).toBeInViewport({ ratio: 1 });
  await table.button("Play World 30").click();
  await expect(page).toHaveURL(/world=world-30&seed=\w{8}$/);
});

test("a laptop shows twelve worlds and Play without scrolling", async ({ page, table }) => {
  await page.goto("/fixtures/?count=12");
  await table.button("Single world").click();
  for (const [width, height] of [
    [1366, 650],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator("[data-world]").nth(11)).toBeInViewport({ ratio: 0.99 });
    await expect(table.button(/^Play /)).toBeInViewport({ ratio: 1 });
  }
});

test("arrows browse the worlds, Enter goes to Play and Escape comes back, at any size", async ({ page, table }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const sixth = page.locator('[data-world="world-6"]');
  await page.goto("/fixtures/?count=12");
  await table.button("Single world").click();
  await press("ArrowDown", "ArrowDown", "ArrowRight");
  await expect(page.getByRole("region", { name: "Chosen world" }).getByRole("heading")).toHaveText("World 6");
  for (const width of [1280, 390]) {
    await page.setViewportSize({ width, height: 720 });
    await expect(sixth).toHaveAttribute("aria-current", String(width > 390));
    await press("Enter");
    await expect(table.button("Play World 6")).toBeFocused();
    await press("Escape");
    await expect(sixth).toBeFocused();
  }
  await press("Enter");
  await table.button("Play World 6").press("Enter");
  await table.settled();
  await page.goBack();
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect(sixth, "the world that was played is still chosen").toHaveAttribute("aria-current", "true");
});

test("a world's help opens from world select and from the table", async ({ page, table }) => {
  const expectHelp = async () => {
    for (const entry of findWorld(WHITEOUT).meta.help)
      await expect(page.getByRole("dialog").getByText(entry)).toBeInViewport();
    await table.button("Close").click();
  };
  await page.goto("");
  await table.button("Single world").click();
  await table.choose("Whiteout Parking Garage");
  await table.button("Help for Whiteout Parking Garage").click();
  await expectHelp();
  await table.playWorld("Whiteout Parking Garage");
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
