import { expect, test } from "./table.ts";

test("under a page translator, no forecast goes stale", async ({ page, table }) => {
  await table.openFixture("targets");
  // As Chrome does: each text node that the page does not exempt gives way to elements of the translator's own.
  await page.evaluate(() => {
    const translate = () => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter(({ parentElement }) => parentElement.translate && !parentElement.closest("font")))
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    };
    new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
    translate();
  });
  await expect(table.button("End turn")).toHaveAccessibleDescription("−1 Energy");
  await table.discard(table.card("Dead Battery"));
  await expect(table.button("End turn")).toHaveAccessibleDescription("No harm");
  await table.endTurn();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/turn 2$/);
});

test("the audio context that plays is made inside an input's handler", async ({ page, table }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      madeDuring = window.event?.type;
    };
    window.OscillatorNode = class extends OscillatorNode {
      start() {
        window.playedIn = this.context.madeDuring ?? "no input";
      }
    };
  });
  await table.openFixture("targets");
  await page.keyboard.press("Escape");
  await page.mouse.click(640, 2);
  await expect.poll(() => page.evaluate(() => window.playedIn)).toBe("pointerup");
});

test("a gamepad is not heeded for the press that wakes it, nor at all without the standard layout", async ({
  page,
  table,
}) => {
  await table.openFixture("targets");
  const END_TURN = 5;
  /** Connects a pad, and returns the keys that the game made of what it held at each reading. */
  const keysFrom = (mapping, readings) =>
    page.evaluate(
      ([mapping, readings]) =>
        new Promise((resolve) => {
          const keys = [];
          window.addEventListener("keydown", ({ key }) => keys.push(key));
          const pad = (mapping, held) => ({
            mapping,
            axes: [0, 0],
            buttons: Array.from({ length: 16 }, (_, at) => ({ pressed: at === held })),
          });
          navigator.getGamepads = () => {
            if (readings.length === 0) resolve(keys);
            // An idle pad beside it keeps the game reading.
            return [pad("standard", -1), pad(mapping, readings.shift())];
          };
          window.dispatchEvent(new Event("gamepadconnected"));
        }),
      [mapping, readings],
    );
  expect(await keysFrom("", [-1, END_TURN, -1, END_TURN])).toEqual([]);
  expect(await keysFrom("standard", [END_TURN, END_TURN, END_TURN, -1])).toEqual([]);
  expect(await keysFrom("standard", [END_TURN, -1, END_TURN, END_TURN])).toEqual(["e"]);
});
