import { FEAT_CATALOG } from "@walkers-wake/worlds";
import { finishJourney, NEW_PROFILE, waresOfSet } from "../../progression/src/index.ts";
import { atlas, won } from "../../progression/test/journeys.ts";
import { expectLegible, SETUPS, watchPainting } from "./legible.ts";
import { getRecord, startWith } from "./storage.ts";
import { expect, test } from "./table.ts";

const { profile, record } = finishJourney(NEW_PROFILE, won("unlocks"), FEAT_CATALOG);
const start = (page) => startWith(page, { current: { profile }, records: {}, replays: {}, worlds: {} });

test("a Journey's fragments buy a deck, and Destiny shows the set that it opened and the next", async ({
  page,
  table,
}) => {
  await start(page);
  await table.button("Destiny").click();
  await expect(page.locator('[data-deck="locksmith"]')).toContainText("Yours");
  await table.button("Buy The Scavenger for 25 Memory Fragments").click();
  await expect(page.locator('[data-deck="scavenger"]')).toContainText("Yours");
  await expect
    .poll(() => getRecord(page, "current", "profile"))
    .toMatchObject({ owned: ["deck-scavenger"], active: [], fragments: profile.fragments - 25 });
  await expect(page.locator('[data-set="1"]')).toContainText(`Unlocked${waresOfSet(atlas, 1).join(", ")}`);
  await expect(page.locator('[data-set="2"]')).toContainText(/Next.*1 more world$/);

  await page.goto("?feats");
  await expect(page.locator('[data-feat="journey-home-again"]')).toContainText("Earned");
  await expect(page.locator('[data-feat="journey-worn-soles"]')).toContainText("1 / 10");
  await page.getByRole("heading", { name: "The road" }).click();
  await expect(page.locator('[data-feat="journey-home-again"]')).toBeHidden();
  await table.button(/^Single worlds/).click();
  await expect(page.locator('[data-feat="no-retreat"]')).toBeVisible();
});

test("the Compendium shows what a Journey met, hides the rest, and inspects a card's upgrade", async ({
  page,
  table,
}) => {
  await start(page);
  await page.goto("?chronicle=compendium");
  const cards = page.getByRole("list", { name: "Cards" });
  await expect(cards).toContainText(/Not yet seen.*LockedSet 2 opens in 1 more world/);
  await table.button(/^Explore,/).click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Explore\+/ })
    .click();
  await expect(page.getByRole("dialog").getByRole("heading", { name: "Explore+" })).toBeVisible();
  await page.keyboard.press("Escape");
  await table.button("Show upgrades").click();
  await expect(table.button(/^Explore\+/)).toBeVisible();

  await table.button(/^Masks/).click();
  await expect(page.getByText(`${record.route[0].name} · beaten`)).toBeVisible();
  await table.button(/^Encounters/).click();
  await expect(page).toHaveURL(/of=journey\.encounters$/);
  await page.reload();
  const names = [...new Set(record.scenes)].map((id) => atlas.scenes[id].name);
  const headings = page.getByRole("list", { name: "Encounters" }).getByRole("heading");
  await expect(headings).toHaveCount(names.length);
  expect((await headings.allTextContents()).sort()).toEqual(names.sort());
});

for (const { name, options, settings } of SETUPS.filter((each) => /360x640 at 130|1440x900 at 100/.test(each.name))) {
  test.describe(name, () => {
    test.use(options);

    test("the Journey's feats and shelves can be read", async ({ page, table }) => {
      await table.setUp(settings);
      await watchPainting(page);
      await start(page);
      const shelf = (id) => `?chronicle=compendium&of=journey.${id}`;
      for (const address of ["?feats", shelf("cards"), shelf("masks"), shelf("encounters")]) {
        await page.goto(address);
        await page.locator(".tile, .cards > li").first().scrollIntoViewIfNeeded();
        await expectLegible(page, `${address.replace(/\W+/g, " ").trim()} ${name}`);
      }
      if (!options.isMobile) return;
      await page.getByLabel("Part of the Compendium").selectOption("journey.omens");
      await expect(page.getByRole("list", { name: "Omens" })).toBeVisible();
    });
  });
}
