import AxeBuilder from "@axe-core/playwright";
import { buildRunModifiers, UNLOCK_CATALOG } from "@walkers-wake/progression";
import { packFiles } from "@walkers-wake/worlds/packed";
import { asMod } from "../src/services/mods/entry.ts";
import { BELL, BELL_FILES, bellAt, MARKS } from "../test/diving-bell.ts";
import { expectLegible, SETUPS, watchPainting } from "./legible.ts";
import { openPosition } from "./positions.ts";
import { expect, test } from "./table.ts";

/** WAKE_SETUPS="844x390 at 100%" plays on other screens. */
const NAMES = (process.env.WAKE_SETUPS ?? "360x640 at 130%,1440x900 at 100%").split(",");

const BLESSED = buildRunModifiers(
  UNLOCK_CATALOG.map(({ id }) => id),
  UNLOCK_CATALOG,
);
const modifiers = { ...bellAt({}).state.modifiers, keepsakes: BLESSED.keepsakes.slice(0, 2) };
const BUSY = {
  ...{ energy: 3, counters: { Noise: 2, "Salvaged Scrap": 12 } },
  hand: [
    "Kraken",
    "Bulkhead",
    { card: "Eel", marks: { Alarm: 2 } },
    { card: "Wrench", marks: { Oiled: 1 } },
    "Harpoon",
    "Deep Breath",
    "Salvage",
  ],
  keepsakes: [{ card: "Dynamo", marks: { Charge: 3 } }, "Lucky Coin"],
  ...{ playerDiscard: ["Wrench", "Wrench", "Wrench+", "Valve"], held: ["Stow"], destroyed: ["Unstow"] },
};

for (const name of NAMES) {
  const { options, settings } = SETUPS.find((setup) => setup.name === name);
  test.describe(name, () => {
    test.use(options);
    const press = (control) => (options.hasTouch ? control.tap() : control.click());
    const play = async (table, card) => {
      await press(table.card(card));
      if (options.hasTouch) await press(table.button("Play"));
    };

    test("a mod that uses the whole card language can be read and played", async ({ page, table }) => {
      const read = async (what) => (await expectLegible(page, `${what} ${name}`, ".table > .prompt")).join(" ");
      const dialog = page.getByRole("dialog").last();
      const close = () => page.keyboard.press("Escape");
      const open = (position) => openPosition(table, { entry: asMod(BELL), progress: bellAt(position, modifiers) });
      await watchPainting(page);
      await table.setUp(settings);
      await page.goto("");
      await table.button("Mods").click();
      const buffer = Buffer.from((await packFiles(BELL_FILES)).value);
      await page
        .getByLabel("Choose a file")
        .setInputFiles({ name: "a.wakeworld", mimeType: "application/zip", buffer });
      await expect(page.getByText("Installed The Diving Bell")).toBeVisible();

      await table.open(BELL.id);
      expect(await read("before the first deal")).toContain("Whichever you choose");
      await press(table.button("Inspect Spare Tank"));
      await expect(dialog).toHaveAccessibleName("Spare Tank");
      await press(dialog.getByRole("button", { name: "Close" }));
      await press(table.button(/^Dive heavy/));
      await expect(page.getByRole("region", { name: "Keepsakes" })).toMatchAriaSnapshot("- button /Spare Tank/");
      await expect(table.gauge("Air")).toHaveAccessibleName("Air 6 of 6");
      await read("first hand");

      await open(BUSY);
      const words = await read("busy");
      for (const badge of ["Intent", "(3 in all)", "2 Rust", "2 Alarm", "1 Oiled"]) expect(words).toContain(badge);
      await expect(table.card("Bulkhead")).toHaveAccessibleName(/cost 4 \(up from 2\).*Bears 2 Rust/);
      await expect(table.card("Wrench")).toHaveAccessibleName(/0 energy \(down from 1\)/);
      await table.card("Bulkhead").dispatchEvent("contextmenu");
      await expect(dialog).toContainText(/It costs 4 instead of 2.*Rust:/);
      await read("inspect");
      const scroller = dialog.getByRole("region", { name: "Card" });
      const hasMore = await scroller.evaluate((part) => part.scrollHeight > part.clientHeight + 8);
      await expect(dialog.locator("[data-more]")).toHaveCount(Number(hasMore));
      await close();
      await page.keyboard.press("k");
      await expect(dialog).toHaveAccessibleName("Keepsakes · 4");
      await read("keepsakes");
      await press(dialog.getByRole("button", { name: "Destroyed" }));
      await expect(dialog.getByRole("img")).toHaveAccessibleName(/^Unstow/);
      await close();

      await play(table, "Salvage");
      for (const _ of [1, 2]) await press(dialog.getByRole("button", { name: /^Wrench,/ }));
      if (!options.hasTouch) await expect(dialog.getByRole("button", { name: "Inspect Valve" })).toBeInViewport();
      expect(await read("pile")).toContain("puts 2 cards in hand");
      expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
      await press(table.button("Confirm 2 of 2"));
      await expect(table.card("Wrench")).toHaveCount(3);

      await open({
        hand: [
          ...["Kraken", "Wreck", "Bulkhead"].flatMap((card) =>
            Array(3).fill({ card, progress: card === "Kraken" ? 2 : 0 }),
          ),
          "Wrench",
        ],
      });
      expect(await read("stacks")).toContain("×3");

      const marks = Object.fromEntries(Object.keys(MARKS).map((mark) => [mark, 1]));
      await open({
        hand: ["Mermaid", { card: "Wreck", marks }, "Whetstone", "Wrench"],
        keepsakes: Array(30).fill("Dynamo"),
      });
      await press(table.card("Whetstone"));
      await read("upgrade");
      await press(table.card("Wrench"));
      await expect(table.card("Wrench+")).toBeVisible();
      await read("crowded");
      await press(table.button("End turn"));
      expect(await read("event")).toContain("She holds out a hand");
      await page.keyboard.press("1");
      await expect(table.gauge("HP")).toHaveAccessibleName("HP 8 of 10");
    });
  });
}

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("a keepsake says its name as it fires, and a cost is repainted as a mark leaves it", async ({ page, table }) => {
    await watchPainting(page);
    await page.goto("");
    await table.button("Single world").waitFor();
    const progress = bellAt({
      hand: [{ card: "Bulkhead", marks: { Rust: 4 } }, "Oil Can"],
      playerDraw: [],
      counters: { Air: 1 },
      keepsakes: ["Dynamo"],
    });
    await openPosition(table, { entry: asMod(BELL), progress });
    const painted = () => page.evaluate(() => document.querySelector(".table canvas").marks.map(({ text }) => text));
    const count = async (text) => (await painted()).filter((each) => each === text).length;
    expect([await count("6"), await count("5"), await count("DYNAMO")]).toEqual([1, 0, 1]);
    await Promise.all([page.waitForSelector('.saying[data-text="Dynamo"]'), table.card("Oil Can").click()]);
    await table.settled();
    expect([await count("6"), await count("5")]).toEqual([0, 1]);
  });
});
