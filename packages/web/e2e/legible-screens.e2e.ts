import { join } from "node:path";
import { expectLegible, SETUPS, watchPainting } from "./legible.ts";
import { WHITEOUT } from "./runs.ts";
import { expect, test } from "./table.ts";

const RELEASED = join(import.meta.dirname, "../test/released/4aa4924");
/** Stands in for the bot, which is slow, and finds at once that every turn was costly. */
const REVIEWER = `onmessage = ({ data }) => postMessage({
  value: data.input.turns.map(() => ({ rounds: 16, winsFromStart: 12, winsFromEnd: 4, disagreements: 8 })),
})`;

for (const { name, options, settings } of SETUPS) {
  test.describe(name, () => {
    test.use(options);

    test("every page, tab and dialog off the table can be read", async ({ page, table }) => {
      // A scripted click waits for nothing, and whether a control can be seen is what the reader is for.
      const press = async (...names) => {
        for (const each of names) await table.button(each).last().dispatchEvent("click");
      };
      /** Reads the page once it holds `text`, and again scrolled to its end. */
      const read = async (screen, text) => {
        await page.getByText(text).last().waitFor();
        await expect(page.locator(".notice")).toHaveCount(0);
        await expectLegible(page, `${screen} ${name}`);
        const toEnd = () => {
          const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
          const parts = dialog ? [dialog, ...dialog.children] : [document.documentElement];
          for (const part of parts) part.scrollTop = part.scrollHeight;
          return parts.some(({ scrollTop }) => scrollTop > 0);
        };
        if (await page.evaluate(toEnd)) await expectLegible(page, `${screen} end ${name}`);
      };
      const open = (address) =>
        page.evaluate((to) => {
          history.pushState(null, "", to);
        }, address);
      await table.setUp(settings);
      await watchPainting(page);

      await page.goto("?saves");
      await page.getByLabel("Import save").setInputFiles(join(RELEASED, "exported.save"));
      await read("import", "Replace your save?");
      await press("Replace");
      await table.button("Continue").waitFor();
      if (await table.button("Dismiss").count()) await press("Dismiss");
      await read("title", "Resume practice");
      await press("Settings");
      await read("settings", "Text size");
      const heights = await page
        .getByRole("group", { name: "Text size" })
        .getByRole("button")
        .evaluateAll((chips) => chips.map((chip) => [chip.offsetHeight, getComputedStyle(chip).fontSize].join()));
      expect(new Set(heights).size, "the chosen option is the size of its neighbours").toBe(1);
      await press("Close", "How to play");
      await read("help", "Words on cards");
      await press("Close", "Destiny");
      await read("destiny", "Starter decks");
      const size = await page
        .locator(".tile .chip")
        .first()
        .evaluate((chip) => getComputedStyle(chip).fontSize);
      expect(size, "small buttons grow with the text").toBe(settings.textSize === "normal" ? "14px" : "18.2px");
      await press("Back", "Feats");
      await read("feats", "Any world");
      await press("Back", "Save data");
      await read("saves", "Kept for you");
      await press("Back", "Mods");
      await read("mods", "Installed");
      await press(/^Remove /);
      await read("remove mod", "Remove this mod?");
      await press("Cancel");
      await page.getByLabel("Choose a file").setInputFiles(join(RELEASED, "my-world.wakeworld"));
      await read("replace mod", "has the same id");
      await press("Cancel");
      await page.getByLabel("Choose a file").setInputFiles(join(RELEASED, "links.txt"));
      await read("bad mod", "It was not installed");
      await press("Close", "Back", "Daily run or Journey");
      await read("daily", "has won this deal");
      await press("Back", "New run");
      await read("worlds", "Choose a world");
      await table.choose("Fog Ferry Terminal");
      await read("world", "Every sailing");
      await press("Help for Fog Ferry Terminal");
      await read("world help", "Words on cards");
      await press("Close", "Play Fog Ferry Terminal");
      await read("abandon", "Abandon your run in progress?");
      await open(`?world=${WHITEOUT}&seed=frostbite).`);
      await read("which seed", "Which seed was meant?");
      await open("?chronicle");
      await read("history", "Run 13");
      await press("Records");
      await read("records", "Win rate, over");
      await press("Compendium");
      await read("compendium", /^Cleared \d/);
      await page.route("**/worker-*.js", (route) => route.fulfill({ contentType: "text/javascript", body: REVIEWER }));
      await press("History", "Post-mortem of run 13");
      await table.button("Open turn 1").waitFor();
      await press("Stop");
      await read("post-mortem", "From 75% to 25% by your play, then to 75% by what came next");
      await open("?summary=1");
      await expect(page.getByRole("heading", { name: "You escaped" })).toBeInViewport({ ratio: 1 });
      await read("summary", "You escaped");
      await press("Share");
      await read("share", "Share this run");
      await open("?replay=13");
      await press("Take over");
      await read("take over", "Replace your practice run?");
      await press("Cancel", "Menu");
      await press("Share");
      await read("replay share", "Share this run");
      await open("?replay=99");
      await read("failure", "not in this browser’s Chronicle");
    });
  });
}
