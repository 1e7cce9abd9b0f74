import { worldDataRegistry } from "@walkers-wake/worlds";
import { BUDGETS, measureBytes, measureJourneyBytes } from "./bytes.ts";
import { findRun } from "./runs.ts";
import { expect, test } from "./table.ts";

const entries = [...worldDataRegistry.values()];

for (const { id, meta } of entries) {
  test(`${meta.name} is within the byte budgets, and fetches no other world's art`, async ({ page, baseURL }) => {
    const urls = [];
    page.on("request", (request) => urls.push(request.url()));
    const { worldSelect, firstHand } = await measureBytes(page, meta.name);
    expect(worldSelect).toBeLessThanOrEqual(BUDGETS.worldSelect);
    expect(firstHand).toBeLessThanOrEqual(BUDGETS.firstHand);
    const [light, sharp] = [`/art/light\\w+-${id}-reality-`, `/art/${id}-reality-`].map((url) =>
      expect.stringMatching(url),
    );
    expect(urls.filter((url) => url.includes("-reality-"))).toEqual([light, sharp]);
    // A blob, such as the sound's worker, is in the page's own memory.
    expect(urls.filter((url) => !url.startsWith(baseURL) && !/^(data|blob):/.test(url))).toEqual([]);
  });
}

test("a Journey's first hand is within the byte budget, and its other pictures follow", async ({ page }) => {
  const sharp = page.waitForRequest("**/art/journey-inset-*");
  expect(await measureJourneyBytes(page)).toBeLessThanOrEqual(BUDGETS.firstHand);
  await sharp;
});

test("a Journey that opens on heavy pictures is within the byte budget", async ({ page }) => {
  expect(await measureJourneyBytes(page, "s39")).toBeLessThanOrEqual(BUDGETS.firstHand);
});

/** For each world that has no browser test of its own: its gauge, and an event that only its verb brings about. */
const SIGNATURES = {
  "magpie-motel": { gauge: "Brace", told: /Snatched away/, isIt: ({ by }) => by === "snatch" },
  "fog-ferry-terminal": { gauge: "Light", told: /Revealed /, isIt: ({ type }) => type === "HazardsRevealed" },
  "laundromat-in-bloom": {
    gauge: "HP",
    told: /Gained .*Spore/,
    isIt: ({ type, card }) => type === "CardGained" && /Spore/.test(card.templateId),
  },
  "night-market-hatchery": { gauge: "HP", told: /hatch/i, isIt: ({ type }) => type === "HazardHatched" },
};

for (const [id, { gauge, told, isIt }] of Object.entries(SIGNATURES)) {
  test(`a run of ${id} is won by clicks, and its verb is met and told`, async ({ page, table }) => {
    const isShort = (run) => run.state.status === "won" && run.actions.length < 180 && run.events.some(isIt);
    const { world, seed, actions } = findRun(id, "planner", isShort);
    await page.setViewportSize({ width: 1000, height: 640 });
    await table.open(id, seed);
    await expect(table.gauge(gauge)).toBeVisible();
    await table.follow(world, seed, actions);
    await expect(page.getByRole("dialog", { name: "You escaped" })).toContainText("New run");
    await table.button("Watch").click();
    await page.getByRole("slider").press("End");
    await table.button("Menu").click();
    await table.button("Log").click();
    await expect(page.getByRole("dialog")).toContainText(told);
  });
}

test("world select shows every world, gentlest first, each with its art, verb and difficulty", async ({
  page,
  table,
}) => {
  await page.goto("");
  await table.button("Single world").click();
  const cards = page.locator("[data-world]");
  await expect(cards).toHaveCount(entries.length);
  await expect(cards.first()).toHaveAttribute("data-world", "magpie-motel");
  const difficulties = entries.map(({ meta }) => meta.difficulty);
  expect(difficulties).toEqual(difficulties.toSorted());
  for (const [place, { id, meta }] of entries.entries()) {
    await expect(cards.nth(place)).toContainText(meta.verb);
    await expect(cards.nth(place).getByRole("img", { name: `Difficulty ${meta.difficulty} of 5` })).toBeAttached();
    await expect(cards.nth(place).locator("img")).toHaveAttribute("src", new RegExp(`${id}-poster`));
  }
});
