import { BOTS, playJourneyOn } from "@walkers-wake/bots";
import { advanceJourney, hashJourney } from "@walkers-wake/journey";
import { serveSite } from "../site/serve.ts";
import { edition, newJourney, shortEdition } from "../test/journeys.ts";
import { keptFiles, siteOf } from "./builds.ts";
import { openAt, POSITIONS, shown } from "./journeys.ts";
import { answer, followJourney } from "./picks.ts";
import { KeyboardPlayer } from "./players.ts";
import { getRecord } from "./storage.ts";
import { expect, TablePage, test } from "./table.ts";

const { atlas } = edition;
const KINDS = ["bag", "deck", "door", "enter", "memory", "rework", "scene", "walker"];

const kindOf = ({ question }) => question && (question.from === "scene" ? "scene" : (question.from ?? question.kind));
const heading = (page, name) => page.getByRole("heading", { level: 1, name });
const stored = async (page) => (await getRecord(page, "current", "journey"))?.state;

/** A won Journey with every kind of question, and no pick from a pile, which `TablePage` cannot make. */
function findWin(from) {
  for (let seed = 0; seed < 40; seed++) {
    const start = newJourney(`whole ${seed}`, from).state;
    const steps = [...playJourneyOn(from.atlas, start, BOTS.planner, "random")];
    const states = [start, ...steps.map(({ state }) => state)];
    if (states.some(({ run }) => run?.choice?.kind === "pile")) continue;
    if (states.at(-1).status === "won" && KINDS.every((kind) => states.some((state) => kindOf(state) === kind)))
      return { states, actions: steps.map(({ action }) => action) };
  }
  throw new Error("No such Journey was found");
}

test("a Journey from a stored Atlas is played to its ending, and a reload at each kind of question changes nothing", async ({
  page,
  table,
}) => {
  const short = shortEdition();
  const { states, actions } = findWin(short);
  const reloaded = new Set();
  await page.goto("");
  await table.button("Journey").waitFor();
  await openAt(page, states[0], short);
  await followJourney(table, short.atlas, states, actions, async (state) => {
    if (!state.question || reloaded.has(kindOf(state))) return;
    reloaded.add(kindOf(state));
    await expect.poll(async () => hashJourney(await stored(page))).toBe(hashJourney(state));
    await page.reload();
  });
  const { pack, keepsakes, turns } = states.at(-1);
  await expect(heading(page, "The Walker is undone")).toBeVisible();
  await expect(page.getByRole("list", { name: "New feats" })).toBeVisible();
  await expect(page.getByText("Depth 1 is open.")).toBeVisible();
  expect(await getRecord(page, "records", "journey 1")).toMatchObject({
    outcome: "won",
    pack,
    keepsakes,
    turnsByStage: turns,
  });
  expect(await stored(page)).toBeUndefined();
  await expect(page).toHaveURL(/\?journey=1$/);
  await page.reload();
  await expect(page.locator("[data-option]")).toHaveCount(new Set([...pack, ...keepsakes]).size);
});

test("only a link or a button starts one, and none is replaced without a question", async ({ page, table }) => {
  const seed = async () => (await stored(page))?.seed;
  await page.goto("");
  await table.button("Journey").click();
  await page.getByLabel("Seed").fill(" First ");
  await table.button("Set out").click();
  await expect(page).toHaveURL(/\?journey&seed=first$/);
  await expect(page.getByRole("note")).toContainText("Your Pack is your deck");
  await page.goBack();
  await table.button("Continue my Journey").waitFor();
  await page.goForward();
  await heading(page, "Who sets out?").waitFor();
  await expect(page.getByRole("note"), "a thing is taught once").toHaveCount(0);

  await page.goto("?journey&seed=second&depth=3");
  await expect(page.getByRole("dialog", { name: "Abandon your Journey in progress?" })).toContainText("at depth 0");
  expect(await seed()).toBe("first");
  await table.button("Abandon and start").click();
  await expect.poll(seed).toBe("second");
  await table.button("Menu").click();
  await table.button("Abandon Journey").click();
  await table.button("Yes, abandon it").click();
  await table.button("Journey").waitFor();
  await page.goBack();
  await expect(page.getByRole("dialog", { name: "Start this Journey?" })).toBeVisible();
  expect(await seed()).toBeUndefined();
});

test("keys alone swap at a Bag, upgrade, undo, inspect and take a Door", async ({ page }) => {
  const player = new KeyboardPlayer(page);
  const expectAfter = (state, pick) =>
    expect.poll(async () => (await stored(page)).pack).toEqual(advanceJourney(atlas, state, pick).state.pack);
  await page.goto("");
  await player.button("Journey").waitFor();
  const bag = POSITIONS.bag();
  const swap = { type: "Pick", option: 1, swap: bag.pack[0] };
  await openAt(page, bag);
  await answer(player, bag, swap);
  await expectAfter(bag, swap);
  await page.keyboard.press("p");
  await expect(page.getByRole("dialog").locator(`[data-option="${bag.question.options[1]}"]`)).toBeVisible();

  const bench = POSITIONS.upgrade();
  await openAt(page, bench);
  await answer(player, bench, { option: 0 });
  await expectAfter(bench, { type: "Pick", option: 0 });
  await page.keyboard.press("u");
  await expect.poll(async () => (await stored(page)).pack).toEqual(bench.pack);
  // A gamepad has only the arrows.
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("i");
  await expect(page.getByRole("dialog", { name: bench.question.options[0] })).toBeVisible();

  const doors = POSITIONS.firstDoors();
  await openAt(page, doors);
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("main.table")).toHaveAccessibleName(
    edition.entries.get(doors.question.options[1].world).meta.name,
  );
});

test.describe(() => {
  // The host is stopped here, so its failed requests are expected, and the console is not checked.
  test.use({ serviceWorkers: "allow" });

  test("once a Journey has dealt a hand, another plays offline, from its outset to a world", async ({ context }) => {
    const page = await context.newPage();
    const table = new TablePage(page);
    const host = serveSite(siteOf(), 0);
    await page.goto(`${host.url}play/?journey&seed=test`);
    const goToTable = async () => {
      await shown(page);
      for (let state = await stored(page), count = 1; state.question; count++) {
        await answer(table, state, { option: 0 });
        await expect.poll(async () => (await getRecord(page, "current", "journey")).actionCount).toBe(count);
        state = await stored(page);
      }
      await expect(table.button("End turn")).toBeEnabled();
    };
    await goToTable();
    const last = [...edition.entries.values()].at(-1);
    const kept = async () => (await keptFiles(page)).join(" ");
    await expect.poll(kept, { timeout: 60_000 }).toContain(last.theme.backdropKey);
    expect(await kept()).toContain("the-wake-reality");
    await host.stop(true);
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await page.goto(`${host.url}play/?journey&seed=other`);
    await table.button(/^Abandon/).click();
    await shown(page);
    expect(
      await page.locator(".screen-picture").evaluate((img) => img.decode().then(() => img.naturalWidth)),
    ).toBeGreaterThan(0);
    await goToTable();
  });
});
