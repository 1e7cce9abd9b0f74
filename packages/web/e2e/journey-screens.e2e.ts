import AxeBuilder from "@axe-core/playwright";
import { openAt, POSITIONS, shown } from "./journeys.ts";
import { expectLegible, watchPainting } from "./legible.ts";
import { ENTRIES, openPosition, positionsIn } from "./positions.ts";
import { expect, test } from "./table.ts";

/** The buttons that lead from a position to a dialog of its own, in turn. `card` is the first that is shown. */
const DIALOGS = { bag: ["card", "Swap"], upgrade: ["card"], lastDoors: ["Pack", "Route"] };

const SCREENS = [
  "deck",
  "bag",
  "pawnbroker",
  "doors",
  "encounter",
  "upgrade",
  "enter",
  "lastDoors",
  "wake",
  "won",
  "lost",
];

const SIZES = [
  ["a phone, at 130%", { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true }, "largest"],
  ["a desktop", { viewport: { width: 1440, height: 900 } }, "normal"],
];

for (const [size, options, textSize] of SIZES) {
  test.describe(size, () => {
    test.use(options);

    test("every screen of a Journey can be read, and has no serious axe finding", async ({ page, table }) => {
      const check = async (name) => {
        const texts = await expectLegible(page, `journey ${name} ${size}`);
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
        expect
          .soft(
            serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`),
            name,
          )
          .toEqual([]);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(options.viewport.width);
        return texts.join(" ");
      };
      await watchPainting(page);
      await table.setUp({ textSize });
      await page.goto("?journey");
      await table.button("Set out").waitFor();
      await check("outset");
      for (const name of SCREENS) {
        await openAt(page, POSITIONS[name]());
        const text = await check(name);
        if (name === "wake") expect(text).toMatch(/phase 1 of 3/i);
        if (name === "encounter")
          await expect(page.locator(".way[aria-disabled=true]")).toContainText(["too little max HP"]);
        const isScrolled = await page
          .locator(".step")
          .evaluateAll(([step]) => step && Object.assign(step, { scrollTop: 1e5 }).scrollTop);
        if (isScrolled) await expectLegible(page, `journey ${name} end ${size}`);
        for (const button of DIALOGS[name] ?? []) {
          await (button === "card" ? page.locator("[data-option]").first() : table.button(button)).click();
          await check(`${name} ${button}`);
        }
      }
    });
  });
}

test.describe("a phone on its side", () => {
  // As narrow as 667x375, and as low as 740x360.
  test.use({ viewport: { width: 667, height: 360 }, hasTouch: true, isMobile: true });

  const CHOICES = {
    deck: ".decks > button",
    gift: ".way",
    bag: ".option",
    doors: ".door > :is(h2, button)",
    pawnbroker: ".option",
  };

  test("all that there is to choose is in sight as a screen opens", async ({ page, table }) => {
    const expectInSight = async (name, selector) => {
      const choices = page.locator(selector);
      await choices.first().waitFor();
      const all = await choices.all();
      await Promise.all(all.map((choice) => expect(choice, name).toBeInViewport({ ratio: 0.99 })));
    };
    // Each page starts with nothing learned, so every explanation takes its room.
    await table.setUp({});
    await page.goto("");
    await expectInSight("title", "nav > button");
    for (const [name, selector] of Object.entries(CHOICES)) {
      await openAt(page, POSITIONS[name]());
      await expectInSight(name, `${selector}, .teaching, footer > button`);
    }
    const ferry = ENTRIES.find(({ id }) => id === "fog-ferry-terminal");
    const offersKeepsake = ({ view }) =>
      view.choice?.offer?.some((id) => ferry.world.templates[id].kind === "keepsake");
    await openPosition(table, positionsIn(ferry, [..."abcdefgh"]).find(offersKeepsake));
    await expectInSight("boon", ".option, footer > button");
  });

  test("at 130%, the title's menu is in sight and no Door's name is split", async ({ page, table }) => {
    await table.setUp({ textSize: "largest" });
    await page.goto("");
    await expect(table.button("Settings")).toBeInViewport({ ratio: 0.99 });
    await openAt(page, POSITIONS.doors());
    await expectLegible(page, "sideways doors");
  });
});

test("an explanation outlasts a reload, and is not given again once the player has moved on", async ({
  page,
  table,
}) => {
  await page.goto("");
  await table.button("Journey").waitFor();
  const memory = POSITIONS.memory();
  await openAt(page, memory);
  await expect(page.getByRole("note")).toContainText("A Keepsake is never drawn");
  await page.reload();
  await shown(page);
  await expect(page.getByRole("note")).toContainText("A Keepsake is never drawn");
  await table.button("Pass").click();
  await table
    .button(/^Take this Door/)
    .first()
    .waitFor();
  await openAt(page, memory);
  await page.getByRole("heading", { name: "Take a Memory" }).waitFor();
  await expect(page.getByRole("note")).toHaveCount(0);
});
