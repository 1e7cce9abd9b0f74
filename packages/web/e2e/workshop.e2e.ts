import { lessGamePictures } from "@walkers-wake/worlds";
import { readPacked } from "@walkers-wake/worlds/packed";
import { WHITEOUT } from "./runs.ts";
import { expect, expectAccessible, test } from "./workshop.ts";

test("in the Workshop, a card that is made in the forms is drawn, saved, followed by a second tab and played", async ({
  page,
  table,
  workshop,
  context,
}) => {
  await page.goto("");
  await table.button("Workshop").click();
  await table.button("Start a small world").click();
  await workshop.addGulp();
  await page.getByLabel("By", { exact: true }).fill("100");
  await expect(page.getByRole("alert")).toContainText("99");
  await page.getByLabel("By", { exact: true }).fill("3");
  await expect(page.getByRole("img", { name: /Gulp.*Gain 3 Air/ })).toHaveCount(2);
  for (let copies = 0; copies < 3; copies++) await table.button("One more in Starter deck").click();
  await table.button("Gallery for the picture").click();
  await expect(page.getByRole("searchbox", { name: "Search" })).toBeFocused();
  await page.keyboard.press("Escape");
  for (const name of ["Rules", "Add Triggers", "Add a detail to trigger 1", /^Condition/])
    await table.button(name).click();
  await page.getByLabel("Bound").selectOption("is at least");
  await expect(page.getByText("if your HP is 5 or more")).toBeVisible();
  await workshop.saved();
  await expectAccessible(page);

  const other = await context.newPage();
  await table.button("Decks").click();
  await expect(page).toHaveURL(/panel=decks/);
  await other.goto(page.url());
  await other.getByRole("region", { name: "Start and end" }).getByLabel("Count", { exact: true }).last().fill("99");
  await expect(
    page.getByRole("region", { name: "Start and end" }).getByLabel("Count", { exact: true }).last(),
  ).toHaveValue("99");
  await other.close();
  await page.reload();
  await table.button("Play").click();
  await table.settled();
  await expect(table.card("Gulp").first()).toHaveAccessibleName(/Gain 3 Air/);
  await expect(table.gauge(/Air/)).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Acts" })).toBeVisible();
});

test("a remix is edited as JSON, exported with its pictures and comments, and travels in a save", async ({
  page,
  table,
  workshop,
}) => {
  await page.goto(`?workshop&from=${WHITEOUT}`);
  await table.button("JSON").click();
  const code = page.getByRole("textbox", { name: "cards.json" });
  await code.press("Control+Home");
  await code.pressSequentially("// mine\n");
  const { value, problems } = await readPacked(new Blob([await workshop.downloaded("Export")]));
  expect([value.entry.id, lessGamePictures(problems)]).toEqual([
    expect.stringMatching(`^${WHITEOUT}-remix-\\w{5}$`),
    [],
  ]);
  expect(new TextDecoder().decode(value.files.get("cards.json"))).toMatch(/^\/\/ mine\n\{/);
  await workshop.saved();

  await page.goto("?saves");
  const buffer = await workshop.downloaded("Export save");
  await page.goto("?workshop");
  await table.button(/^Delete /).click();
  await table.button("Yes, delete it").click();
  await expect(page.getByRole("heading", { name: "Your drafts" })).toHaveCount(0);
  await page.goto("?saves");
  await page.locator("input[type=file]").setInputFiles({ name: "save.json", mimeType: "application/json", buffer });
  await table.button("Replace").click();
  await table.button("Workshop").click();
  await table.button(/^Open .* Remix$/).click();
  await table.button("JSON").click();
  await expect(code).toContainText("// mine");
});

test("a double click deletes one card, undo outlasts a reload, the open card is kept, and the draft is installed", async ({
  page,
  table,
  workshop,
}) => {
  const [cards, name] = [page.locator(".ws-list-body button"), page.getByLabel("Card name")];
  await workshop.startSmall();
  await expect(cards.first()).toBeFocused();
  await table.button("Burst Pipe").click();
  await table.button("Map").click();
  await table.button("Cards").click();
  await expect(name).toHaveValue("Burst Pipe");
  await table.button("Delete").dblclick();
  await expect(page.getByText("It was taken out of act 2 and act 3.")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await workshop.saved();
  await page.reload();
  await expect(cards).toHaveCount(6);
  await table.button("Undo").click();
  await expect(cards).toHaveCount(7);
  await table.button("Install").click();
  await expect(page.getByText("Installed My World 0.1.0.")).toBeVisible();
});
