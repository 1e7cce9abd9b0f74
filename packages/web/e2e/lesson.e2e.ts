import { LESSON } from "@walkers-wake/worlds";
import { getRecord } from "./storage.ts";
import { expect, test } from "./table.ts";

test.use({ storageState: { cookies: [], origins: [] } });

test("a new player's first run is the lesson, which holds them to each step and records nothing", async ({
  page,
  table,
}) => {
  await page.goto("");
  await table.button("Single world").click();
  await expect(table.prompt).toHaveText("Click Explore and then Powder Drift, or drag the one onto the other.");
  await table.card("Maintenance Closet").click();
  await table.endTurn();
  await expect(table.prompt).toContainText("For now, play Explore on Powder Drift.");
  await page.keyboard.press("Escape");
  for (const { text, move } of LESSON.steps) {
    await expect(page.getByRole("region", { name: "Lesson" })).toContainText(text);
    if (text === LESSON.steps[1].text) {
      await page.mouse.move(0, 0);
      await expect(table.prompt).toHaveText("Click Explore, or drag it onto Maintenance Closet.");
      await table.card("Explore").last().click();
      continue;
    }
    if (move === "endTurn") await table.endTurn();
    else if (move?.discard) await table.discard(table.card(move.discard));
    else if (move) await table.card(move.play).first().dragTo(table.card(move.on));
  }
  for (let hit = 0; hit < 2; hit++) await table.card("Explore").first().dragTo(table.card("Door"));
  // Winning is enough, even if the tab is then closed.
  await expect(table.button("Choose a world")).toBeVisible();
  const other = await page.context().newPage();
  await other.goto("");
  await other.getByRole("button", { name: "Single world", exact: true }).click();
  await expect(other.getByRole("heading", { name: "Choose a world" })).toBeVisible();
  await other.close();
  await table.button("Choose a world").click();
  expect(await getRecord(page, "current", "profile")).toBeUndefined();
  await page.goto("");
  await table.button("Single world").click();
  await expect(page.getByRole("heading", { name: "Choose a world" })).toBeVisible();
});

test("the lesson can be skipped, and taken later", async ({ page, table }) => {
  await page.goto("");
  await table.button("Single world").click();
  await table.button("Skip").click();
  await table.button("Back").click();
  await table.button("Lesson").click();
  await expect(page.getByRole("region", { name: "Lesson" })).toContainText("1/11");
});

test("a newcomer who asks for a Journey gets the lesson first, and then the Journey", async ({ page, table }) => {
  await page.goto("");
  await table.button("Journey").click();
  await table.button("Skip").click();
  await expect(table.button("Set out")).toBeVisible();
});
