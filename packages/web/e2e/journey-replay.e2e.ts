import AxeBuilder from "@axe-core/playwright";
import { NEW_PROFILE } from "@walkers-wake/progression";
import { countJourney } from "../src/services/journey/counting.ts";
import { replayFileOf } from "../src/services/journey/file.ts";
import { formatJourneyLink } from "../src/services/journey/link.ts";
import { packReplay } from "../src/services/saves/replays.ts";
import { edition, wonJourney } from "../test/journeys.ts";
import { shown } from "./journeys.ts";
import { expectLegible, SETUPS, watchPainting } from "./legible.ts";
import { getRecord, startWith } from "./storage.ts";
import { expect, test } from "./table.ts";

let journey = null;
test.beforeAll(() => {
  journey = wonJourney();
});

/** The place in the log of the first pick that answers such a question. */
const pickAt = (isWanted) =>
  journey.strides.findIndex(({ before }) => before.question && isWanted(before.question, before));
const bagAt = () => pickAt(({ from }) => from === "bag");
const fileOf = (text) => ({ name: "journey.replay.json", mimeType: "application/json", buffer: Buffer.from(text) });

/** A Chronicle in which each Journey is that win. Only the last has its replay. */
async function startWithWins(page, count) {
  const { profile, record } = countJourney(NEW_PROFILE, edition, journey);
  const records = Array.from({ length: count }, (_, place) => [`journey ${place + 1}`, { ...record, id: place + 1 }]);
  await startWith(page, {
    current: { profile: { ...profile, journeys: { ...profile.journeys, count } } },
    records: Object.fromEntries(records),
    replays: { [`journey ${count}`]: await packReplay(edition.hash, journey.recording) },
    worlds: {},
  });
}

test("a long Chronicle reads one page, and leads to a replay that keys can step through and take over", async ({
  page,
  table,
}) => {
  await startWithWins(page, 2000);
  await page.evaluate(() => {
    const { get } = IDBObjectStore.prototype;
    window.reads = 0;
    IDBObjectStore.prototype.get = function (key) {
      if (this.name === "records") window.reads++;
      return get.call(this, key);
    };
  });
  await table.button("Chronicle").click();
  const rows = page.getByRole("list", { name: "Runs" }).getByRole("listitem");
  await expect(rows).toHaveCount(100);
  expect(await page.evaluate(() => window.reads)).toBe(100);
  await expect(rows.first()).toContainText(journey.state.keepsakes.at(-1));
  await table.button("Watch Journey 2000").click();
  // The slider is dragged past other screens' moves without being taken from under the pointer.
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  await page.mouse.move(x + 6, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width, y + height / 2, { steps: 4 });
  await page.mouse.up();
  await expect(table.button("Summary")).toBeVisible();
  await table.button("Stages").click();
  await table.button(/^1\. /).click();
  await table.settled();
  // From a table to the road and back, the focus stays on the control that is in use.
  await table.button("Step back").focus();
  await page.keyboard.press("Enter");
  await expect(page.locator(".door:has(.taken-mark) h2")).toHaveText(
    edition.entries.get(journey.state.route[0].world).meta.name,
  );
  await expect(table.button("Step back")).toBeFocused();
  await table.button("Play").press("Enter");
  await table.settled();
  await expect(table.button("Pause")).toBeFocused();
  await page.getByRole("slider").press("End");
  await expect(page.getByRole("main")).toHaveAccessibleName("Replay of The Wake");
  await expect(page.getByRole("slider")).toBeFocused();
  await expect(page).toHaveURL(new RegExp(`journey-replay=2000&action=${journey.strides.length}$`));

  const profile = await getRecord(page, "current", "profile");
  await page.goto(`?journey-replay=2000&action=${pickAt(({ from }) => from === "memory")}`);
  await table.button("Take over").click();
  await expect(page.getByRole("heading", { name: "Take a Memory" })).toBeVisible();
  await table.button("Pass").click();
  await page.goBack();
  await table.button("Take over").click();
  await expect(page.getByRole("dialog")).toContainText("Replace your practice Journey?");
  await table.button("Resume it").click();
  await expect(page.getByRole("heading", { name: "Choose a Door" })).toBeVisible();
  expect(await getRecord(page, "current", "profile")).toEqual(profile);
});

test("a stranger opens a link or a file, which outlasts a reload, and is told what is wrong with a bad one", async ({
  page,
  table,
}) => {
  const link = await formatJourneyLink(edition, journey);
  await page.goto(`?journey-summary=link${link}).`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The Walker is undone");
  await table.button("Share").click();
  await expect(page.getByLabel("Link")).toHaveValue(/#journey=[\w-]+$/);
  const [download] = await Promise.all([page.waitForEvent("download"), table.button("Download replay").click()]);
  await page.goto(`./${link.slice(0, -40)}`);
  await expect(page.getByRole("alert")).toContainText("cut short");
  await page.goto("?chronicle");
  const input = page.getByLabel("Open a Journey file");
  await input.setInputFiles(fileOf(replayFileOf(journey).replace(/"seed":"/, "$&x")));
  await expect(page.getByRole("alert")).toContainText("has been altered");
  await input.setInputFiles(await download.path());
  await table.button("Step").click();
  await expect(page).toHaveURL(/journey-replay=file-\w+&action=1$/);
  await page.reload();
  await expect(page.getByRole("slider")).toHaveValue("1");
  expect(await getRecord(page, "records", "journey 1")).toBeUndefined();
});

for (const { name, options, settings } of SETUPS.filter((each) => /360x640 at 130|1440x900 at 100/.test(each.name))) {
  test.describe(name, () => {
    test.use(options);

    test("a Journey's Chronicle, replay and sharing can be read, and have no serious axe finding", async ({
      page,
      table,
    }) => {
      const press = (button) => table.button(button).last()[options.hasTouch ? "tap" : "click"]();
      const read = async (screen, text) => {
        await page.getByText(text).last().waitFor();
        await expect(page.locator(".notice, [aria-busy=true]")).toHaveCount(0);
        await expectLegible(page, `journey ${screen} ${name}`);
        if (!options.hasTouch) return;
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect
          .soft(
            violations
              .filter(({ impact }) => /serious|critical/.test(impact))
              .map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
            screen,
          )
          .toEqual([]);
      };
      const watch = (action) =>
        page.evaluate((to) => void history.pushState(null, "", to), `?journey-replay=2&action=${action}`);
      await table.setUp({ ...settings, speed: "instant" });
      await watchPainting(page);
      await startWithWins(page, 2);
      await press("Chronicle");
      await read("history", "Keepsakes:");
      await press("Records");
      await read("records", "Losses:");
      await press("History");
      await press("Summary of Journey 2");
      await table.button("Share").scrollIntoViewIfNeeded();
      await read("summary", "What you carried");
      await press("Share");
      await read("share", "Share this Journey");
      await press("Close");
      await press("Watch");
      await read("deck", "The deck");
      await press("Step");
      await read("scene", /^Chose “/);
      await press("Stages");
      await read("stages", "The end");
      await page
        .getByRole("button", { name: /^A Memory/ })
        .first()
        .click();
      await read("memory", "Taken");
      await press("Step");
      await read("doors", "The Doors");
      await expect(page.getByRole("slider")).toBeInViewport({ ratio: 1 });
      await watch(bagAt());
      await page.getByRole("dialog").waitFor();
      await read("draft", "See table");
      await press("See table");
      await read("table", "Take over");
      await watch(journey.strides.length);
      await table.button("Summary").waitFor();
      await shown(page);
      await read("end", "Summary");
    });
  });
}
