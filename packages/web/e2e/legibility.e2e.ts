import { readFileSync } from "node:fs";
import { join } from "node:path";
import { previewPhrases } from "@walkers-wake/engine";
import { LESSON } from "@walkers-wake/worlds";
import { barLines } from "../src/table/controls/bar.ts";
import { notesOf } from "../src/table/controls/wording.ts";
import { expectLegible, SCREENS, watchPainting } from "./legible.ts";
import { controlsAt, ENTRIES, mostBy, openPosition, positionsIn, textLength } from "./positions.ts";
import { WHITEOUT } from "./runs.ts";
import { expect, test } from "./table.ts";

const LINKS = join(import.meta.dirname, "../test/released/4aa4924/links.txt");

/** WAKE_SEEDS=40 searches more runs for the hardest positions, and reads every one in every setup. */
const SEEDS = Array.from({ length: Number(process.env.WAKE_SEEDS ?? 5) }, (_, index) => `qa${index + 5}`);

/** The card, or the hazard, whose selection has the most to say. */
function wordiest(position, isHazard) {
  const controls = controlsAt(position);
  const { hand } = position.view;
  const lengths = hand
    .filter(({ id }) => controls.isHazard(id) === isHazard)
    .map(({ id }) => {
      controls.selected = id;
      const details = [...notesOf(controls).values()].map((note) => note.details);
      return { id, length: textLength([...barLines(controls), ...details]) + 60 * controls.branches.size };
    });
  return mostBy([{ length: 0 }, ...lengths], ({ length }) => length);
}

const kinds = ({ view }) => new Set(view.hand.map((card) => JSON.stringify({ ...card, id: 0 }))).size;
const forecast = (position) => textLength(previewPhrases(controlsAt(position).move({ type: "EndTurn" }).foreseen));

/** For each world, the late position with the fullest hand, and the one with the most to preview. */
function hardPositions() {
  const all = ENTRIES.map((entry) => [...positionsIn(entry, SEEDS)]);
  const late = all.map((positions) => positions.filter(({ view }) => view.act > 0 && !view.choice));
  const fullest = (positions) => mostBy(positions, (position) => kinds(position) * 3 + position.view.hand.length);
  const busiest = (positions) =>
    mostBy(
      positions.filter((position) => kinds(position) >= 6 && position.view.playsThisTurn < 2),
      (position) => wordiest(position, false).length + forecast(position),
    );
  const asking = (kind) => fullest(all.flat().filter(({ view }) => view.choice?.kind === kind));
  const offers = all.flat().filter(({ view }) => view.choice?.offer);
  return {
    fullest: late.map(fullest),
    busiest: late.map(busiest),
    asking: ["hazard", "card", "branch"].map(asking),
    offer: mostBy(offers, ({ view }) => view.choice.offer.length),
  };
}

let found = null;
const positions = () => {
  found ??= hardPositions();
  return found;
};

for (const touch of [true, false]) {
  for (const [textSize, percent] of Object.entries({ normal: 100, largest: 130 })) {
    test.describe(`by ${touch ? "touch" : "mouse"}, at ${percent}% text`, () => {
      const screens = SCREENS.filter((screen) => screen.touch === touch);
      test.use({ hasTouch: touch, isMobile: touch });
      test.beforeEach(async ({ page, table }) => {
        await watchPainting(page);
        await table.setUp({ textSize });
        await page.goto("");
        await table.button("Single world").waitFor();
      });

      const press = (control) => (touch ? control.tap() : control.click());
      const top = (table, id) => table.topOf(table.cardWithId(id));

      /** Reads the page at each size. No part of the table may need scrolling. Gives the words at each. */
      async function read(page, name, prepare = () => {}) {
        const words = [];
        for (const { width, height } of screens) {
          await page.setViewportSize({ width, height });
          await page.waitForFunction((wanted) => document.querySelector(".table canvas").clientWidth === wanted, width);
          await prepare();
          words.push(await expectLegible(page, `${name} ${width}x${height} ${percent}`, ".table"));
        }
        return words;
      }

      test("late positions can be read, with every card's name and rules, whatever is previewed", async ({
        page,
        table,
      }) => {
        // Every world is read in every setup, and each of its two positions by touch and mouse, at both text sizes.
        const { fullest, busiest } = positions();
        const share = touch === (textSize === "largest") ? fullest : busiest;
        for (const position of process.env.WAKE_SEEDS ? new Set([...fullest, ...busiest]) : share) {
          await openPosition(table, position);
          for (const words of await read(page, position.name)) {
            const names = position.view.hand.map(({ templateId }) => (templateId ?? "Concealed").toUpperCase());
            expect
              .soft(
                names.filter((name) => !words.join(" ").includes(name)),
                position.name,
              )
              .toEqual([]);
            expect.soft(words, position.name).not.toContain("See Inspect");
          }
          for (const isHazard of [false, true]) {
            const { id } = wordiest(position, isHazard);
            if (id === undefined) continue;
            const byPress = touch || isHazard;
            if (byPress) await press(await top(table, id));
            await read(
              page,
              `${position.name} ${isHazard ? "hazard" : "card"}`,
              async () => byPress || (await top(table, id)).hover(),
            );
            await page.keyboard.press("Escape");
          }
        }
      });

      test("each kind of choice can be read, with a hint too, and a whole offer is in sight", async ({
        page,
        table,
      }) => {
        for (const position of positions().asking) {
          await openPosition(table, position);
          await read(page, `${position.view.choice.kind} choice`);
        }
        await press(table.button("Hint"));
        await expect(table.prompt).toContainText("Hint: ");
        await read(page, "hint");
        await openPosition(table, positions().offer);
        await read(page, "offer", async () => {
          await expect(page.locator(".option")).toHaveCount(4);
          for (const option of await page.locator(".option").all()) await expect(option).toBeInViewport({ ratio: 1 });
        });
      });

      test("the table's dialogs can be read, and a pile of six kinds does not scroll", async ({ page, table }) => {
        await openPosition(
          table,
          mostBy(
            [...positions().fullest, ...positions().busiest],
            ({ view }) => view.playerDraw.length + view.playerDiscard.length,
          ),
        );
        for (const [name, key] of Object.entries({ menu: "m", log: "l", help: "?", hand: "i" })) {
          await page.keyboard.press(key);
          await read(page, name);
          await page.keyboard.press("Escape");
        }
        await page.goto("/fixtures/?world=fatal&seed=test");
        await table.abandonIfAsked();
        await table.card("Trap").click({ button: "right" });
        await read(page, "inspect");
        await page.keyboard.press("Escape");
        await table.endTurn();
        await read(page, "risk");
        await page.goto(`?world=${WHITEOUT}&seed=piles`);
        await table.abandonIfAsked();
        await press(table.button(/^World rules/));
        await expect(page.getByRole("dialog", { name: "World rules" })).toContainText(
          ENTRIES.find(({ id }) => id === WHITEOUT).meta.help[0],
        );
        await read(page, "rules");
        await page.keyboard.press("Escape");
        await press(table.button(/^World deck/));
        await read(page, "pile", async () => {
          for (const option of (await page.locator(".option").all()).slice(0, 6))
            await expect(option).toBeInViewport({ ratio: 1 });
        });
      });

      test("a replay can be read, and a notice covers nothing", async ({ page, table }) => {
        const link = readFileSync(LINKS, "utf8").match(/night-market-hatchery-planner (\S+)/)[1];
        await page.goto(link);
        await table.settled();
        await page.getByRole("slider").fill("100");
        await read(page, "replay");
        await press(table.button("Menu"));
        await read(page, "replay menu");
        await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
        await table.open(WHITEOUT);
        await expect(page.getByRole("alert")).toBeVisible();
        await read(page, "notice");
      });

      test("each step of the lesson can be read", async ({ page, table }) => {
        await press(table.button("Lesson"));
        await table.settled();
        for (const [index, { move }] of LESSON.steps.entries()) {
          await read(page, `lesson ${index + 1}`);
          if (move === "endTurn") await press(table.button("End turn"));
          else if (move) {
            await press(table.card(move.on ?? move.discard).last());
            await press(move.on ? table.card(move.play).last() : table.button("Discard"));
          }
        }
      });
    });
  }
}

test.describe("on a dense screen, where a clipped tail of a letter is more than a pixel", () => {
  test.use({ viewport: { width: 375, height: 667 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true });
  test("a phone's table can be read", async ({ page, table }) => {
    await watchPainting(page);
    await table.open(WHITEOUT);
    expect(await expectLegible(page, "dense phone", ".table")).toContain("Energy");
  });
});
