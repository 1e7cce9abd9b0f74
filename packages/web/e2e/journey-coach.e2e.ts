import { listPicks } from "@walkers-wake/journey";
import { NEW_PROFILE } from "@walkers-wake/progression";
import { blunder, DOOM, DOOMED, doomedAtlas } from "../../journey/test/doom.ts";
import { storingEdition } from "../src/services/journey/edition.ts";
import { Journey } from "../src/services/journey/journey.ts";
import { recordsOf } from "../src/services/journey/suspend.ts";
import { edition, editionWith } from "../test/journeys.ts";
import { openAt, POSITIONS, shown } from "./journeys.ts";
import { expectLegible, SETUPS, watchPainting } from "./legible.ts";
import { answer } from "./picks.ts";
import { KeyboardPlayer } from "./players.ts";
import { getRecord, startWith } from "./storage.ts";
import { expect, test } from "./table.ts";

/** The bot measures the cards before its first answer. */
const FIRST = { timeout: 90_000 };

/** Stands in for the bot, which is slow. `answer` is given the job. */
async function workerIs(page, answer) {
  await page.unroute("**/worker-*.js");
  const body = `onmessage = ({ data }) => { const reply = (${answer})(data); if (reply) postMessage(reply); }`;
  await page.route("**/worker-*.js", (route) =>
    // The page would otherwise keep a copy in memory, and never ask the host again.
    route.request().resourceType() === "fetch"
      ? route.fulfill({ status: 204 })
      : route.fulfill({ contentType: "text/javascript", body }),
  );
}

/** Opens the game in a Journey whose Atlas holds Doom. */
async function openDoomed(page, origin, actions = []) {
  const edition = editionWith(doomedAtlas);
  const journey = Journey.from(doomedAtlas, { seed: origin.seed, setup: origin.setup, origin, actions, hints: 0 });
  await startWith(page, {
    current: Object.fromEntries(recordsOf("journey", edition.hash, journey)),
    worlds: Object.fromEntries(storingEdition(edition).map(({ key, value }) => [key, value])),
    ...{ records: {}, replays: {} },
  });
  await page.goto("?journey=current");
  await shown(page);
}

test("hints steer clear of a ruinous Door and are counted, and the post-mortem blames it", async ({ page, table }) => {
  test.slow();
  await table.withoutSound();
  await table.setUp({ speed: "instant" });
  await openDoomed(page, DOOMED.route());
  await page.keyboard.press("h");
  await expect(page.locator(".pick-hint")).toHaveText("Hint: take the Door to the Wake.", FIRST);
  await expect(page.locator(".door.advised")).not.toContainText(DOOM);
  await page.keyboard.press("Escape");
  await expect(page.locator(".advised")).toHaveCount(0);
  await page.locator(".door", { hasText: DOOM }).getByRole("button", { name: "Take this Door" }).click();
  await table.settled();
  await table.button("Hint").click();
  await expect(table.prompt).toContainText("Hint: ", FIRST);
  await table.endTurn();
  await table.button("Do it anyway").click();
  await table.button("New Journey").waitFor();
  expect(await getRecord(page, "records", "journey 1")).toMatchObject({ outcome: "lost", hints: 2 });

  await table.button("Post-mortem").click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "100", FIRST);
  const costly = page.getByRole("region", { name: "The choices that cost most" });
  await expect(costly.getByRole("listitem")).toContainText(/After world 3, you chose to take the Door .* won 0% of 24/);
  await expect(page.getByText("No turn clearly lowered your chances.")).toBeVisible();
  let workers = 0;
  page.on("worker", () => workers++);
  await page.reload();
  await table.button("Open choice 1").first().click();
  await expect(page).toHaveURL(/\?journey-replay=1$/);
  await expect(page.getByRole("listitem").filter({ hasText: DOOM })).toContainText("Taken");
  expect(workers, "it is not worked out again").toBe(0);
});

test("a draft's hint can be stopped, is asked for from the table too, and goes with its question", async ({
  page,
  table,
}) => {
  await table.withoutSound();
  await table.setUp({ speed: "instant" });
  await workerIs(page, () => null);
  await page.goto("");
  await openAt(page, POSITIONS.bag());
  // A gamepad's left trigger, pressed once the pad is awake.
  await page.evaluate(() => {
    const readings = [-1, 6];
    const padWith = (held) => ({
      mapping: "standard",
      axes: [],
      buttons: [...Array(16).keys()].map((at) => ({ pressed: at === held })),
    });
    navigator.getGamepads = () => readings.splice(0, 1).map(padWith);
    window.dispatchEvent(new Event("gamepadconnected"));
  });
  await expect(page.getByRole("progressbar")).toBeVisible();
  await table.button("Stop").click();
  await expect.poll(() => page.workers().length).toBe(0);
  await workerIs(page, () => ({ done: true, value: [{ type: "Pick", option: null }] }));
  await table.button("See table").click();
  await page.keyboard.press("h");
  await expect(page.getByRole("dialog").getByText("Hint: pass.")).toBeVisible();
  await page.locator(".advised", { hasText: "Pass" }).click();
  await expect(page.getByText("Hint: pass.")).toHaveCount(0);
});

test("the daily Journey is a bot's win, is the same for a new player, and counts once", async ({ page, table }) => {
  test.slow();
  const date = "2027-03-04";
  const daily = { date: "2027-03-03", outcome: "won", turns: 45, act: 4, hp: 4, hints: 0, streak: 2, bestStreak: 2 };
  const profile = { ...NEW_PROFILE, journeys: { ...NEW_PROFILE.journeys, daily } };
  await table.setUp({ speed: "instant" });
  await page.clock.setFixedTime(`${date}T23:30:00Z`);
  await startWith(page, { current: { profile }, records: {}, replays: {}, worlds: {} });
  await page.goto(`?journey-replay=daily-${date}`);
  await expect(page.getByText("can be watched after your own attempt")).toBeVisible();
  await page.goto(`?journey&seed=journey-${date}-1`);
  const panel = page.getByRole("region", { name: "Daily Journey", exact: true });
  await expect(panel.getByRole("definition")).toHaveText(["2", "2"]);
  await panel.getByRole("button", { name: "Set out" }).click(FIRST);
  await expect(page).toHaveURL(new RegExp(`\\?journey=daily-${date}$`));
  await shown(page);
  const head = () => getRecord(page, "current", "journey");
  await expect.poll(head).toMatchObject({ log: { daily: date, setup: { depth: 0, locked: [] } } });

  await page.goto("?daily");
  await panel.getByRole("button", { name: "Continue" }).click();
  const player = new KeyboardPlayer(page);
  for (let { state, actionCount } = await head(); state.question; { state, actionCount } = await head()) {
    await answer(player, state, listPicks(edition.atlas, state)[0]);
    await expect.poll(head).toMatchObject({ actionCount: actionCount + 1 });
  }
  await table.settled();
  await table.button("Menu").click();
  await table.button("Abandon Journey").click();
  await expect(page.getByRole("dialog")).toContainText("ends your daily streak of 2");
  await table.button("Yes, abandon it").click();
  await table.button("Daily run or Journey").click();
  await expect(panel.getByRole("definition")).toHaveText(["0", "2"]);
  await expect(panel).toContainText("□□□□ Left in world 1, on turn 1, using no hints.");
  await panel.getByRole("button", { name: "Watch the bot win" }).click();
  await expect(page).toHaveURL(new RegExp(`\\?journey-replay=daily-${date}$`));
  await page.getByRole("slider").press("End");
  await expect(page.getByText(/Won|undone/).first()).toBeAttached();
});

/** It picks the last option, with a swap if there is one, and finds at once that the first pick and turn were costly. */
function answerAtOnce({ name, input }) {
  if (name === "journeyHint") {
    const { question, pack } = input.view;
    const swap = question.from === "bag" ? { swap: pack[0] } : {};
    return { done: true, value: [{ type: "Pick", option: question.options.length - 1, ...swap }] };
  }
  if (name !== "journeyReview") return { done: true, value: { seed: "proved", actions: [] } };
  const rivals = [{ pick: { type: "Pick", option: 1 }, promise: 1, wins: Array(20).fill(true) }];
  const picks = input.moments.picks.map((_, place) => ({ wins: [], rivals: place === 0 ? rivals : [] }));
  const turns = input.moments.turns.map(() => ({ rounds: 16, winsFromStart: 12, winsFromEnd: 4, disagreements: 8 }));
  return { value: { picks, turns } };
}

for (const { name, options, settings } of SETUPS.filter((each) =>
  /^(360x640 at 130|1440x900 at 100)/.test(each.name),
)) {
  test.describe(name, () => {
    test.use(options);

    test("each of the Journey's hints, its daily and its post-mortem can be read", async ({ page, table }) => {
      await table.setUp({ ...settings, speed: "instant" });
      await watchPainting(page);
      await workerIs(page, answerAtOnce);
      await page.goto("?daily");
      await table.button("Set out").scrollIntoViewIfNeeded();
      await expectLegible(page, `coach daily ${name}`);
      for (const position of ["bag", "doors", ...(options.hasTouch ? ["gift", "upgrade"] : [])]) {
        await openAt(page, POSITIONS[position]());
        await table.button("Hint").last().click();
        await expect(page.locator(".pick-hint")).toContainText("Hint: ");
        await expect(page.locator(".advised")).toBeInViewport();
        await expectLegible(page, `coach hint ${position} ${name}`, ".pick-hint");
      }
      const origin = DOOMED.draft();
      await openDoomed(
        page,
        origin,
        blunder(origin).map(({ action }) => action),
      );
      await table.button("Post-mortem").click();
      await page.getByText("Another choice did clearly better.").waitFor();
      await table.button("Stop").click();
      await expectLegible(page, `coach post-mortem ${name}`);
      await table.button("Open turn 1").scrollIntoViewIfNeeded();
      await expectLegible(page, `coach post-mortem turns ${name}`);
    });
  });
}
