import { Random, seedStream } from "@walkers-wake/engine";
import { worldDataRegistry } from "@walkers-wake/worlds";
import { expect, test } from "./table.ts";

const INPUTS = Number(process.env.WAKE_SOAK_INPUTS ?? 150);
const KEYS = [
  ..."1234eudilhmc?",
  "Escape",
  "Escape",
  "Enter",
  "Enter",
  "Tab",
  "ArrowLeft",
  "ArrowRight",
  "ArrowUp",
  "ArrowDown",
];
const SIZES = [
  [1024, 640],
  [1100, 700],
  [390, 844],
  [844, 390],
  [700, 900],
  [320, 480],
];
const CHECK_EVERY = 50;

/**
 * All that the table shows of a run in progress, the result of one that is over, or null on any other screen. A run is
 * over once its last move is made: the table still plays that move out, and only its narration tells of the end.
 */
const position = (page) =>
  page.evaluate(() => {
    const textOf = (selector) => document.querySelector(selector)?.textContent;
    const summary = document.querySelector(".summary:is(.won, .lost)");
    if (summary && location.search.includes("summary="))
      return {
        status: summary.matches(".won") ? "won" : "lost",
        turn: Number(textOf(".summary dd")),
        seed: textOf(".summary-seed code"),
      };
    if (!document.querySelector("main.table:not(.replay) .end-turn") || !location.search.includes("world="))
      return null;
    const [, status, turn] = textOf("main.table [role=log]").match(/(Won|Lost) on turn (\d+)/) ?? [];
    if (status)
      return {
        status: status.toLowerCase(),
        turn: Number(turn),
        seed: new URLSearchParams(location.search).get("seed"),
      };
    const labels = [...document.querySelectorAll("[data-card-id], .gauge, .pile")].map((each) => each.ariaLabel);
    return [location.search, textOf("h1"), ...labels];
  });

const isInProgress = Array.isArray;

for (const [status, world, card, confirmations] of [
  ["won", "quick", "Exit", []],
  ["lost", "fatal", "Gamble", ["Do it anyway"]],
]) {
  test(`a reload while the table plays out the move that ${status} a run leads to its result`, async ({
    page,
    table,
  }) => {
    await table.setUp({ motion: "full" });
    await page.clock.install();
    await table.openFixture(world);
    await page.clock.pauseAt(Date.now() + 60_000);
    await table.play(table.card(card).last());
    for (const name of confirmations) {
      await page.clock.runFor(600);
      await table.button(name).click();
    }
    await page.clock.runFor(100);
    await expect(page).toHaveURL(/world=/);
    const result = { status, turn: 1, seed: "test" };
    expect(await position(page)).toEqual(result);
    await page.reload();
    await page.clock.resume();
    await expect.poll(() => position(page)).toEqual(result);
  });
}

test(`${INPUTS} random clicks, drags, keys, resizes and reloads bring no error, dead input or lost progress`, async ({
  page,
  table,
}) => {
  test.setTimeout(180_000 + INPUTS * 1000);
  const random = new Random(seedStream("soak", "browser"));
  const ids = [...worldDataRegistry.keys()];
  const anywhere = () => Object.values(page.viewportSize()).map((length) => random.below(length));
  const aControl = async () => {
    const centres = await page.evaluate(() =>
      [...([...document.querySelectorAll("dialog[open]")].at(-1) ?? document).querySelectorAll("button:enabled")]
        .map((button) => button.getBoundingClientRect())
        .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]),
    );
    return centres.length > 0 ? random.pick(centres) : anywhere();
  };
  const reload = async () => {
    const before = await position(page);
    await page.reload();
    if (before) await expect.poll(() => position(page), "a reload loses nothing").toEqual(before);
  };
  const click = async () => page.mouse.click(...(await aControl()));
  const key = () => page.keyboard.press(random.pick(KEYS));
  const drag = async () => {
    await page.mouse.move(...(await aControl()));
    await page.mouse.down();
    await page.mouse.move(...(random.below(2) ? await aControl() : anywhere()), { steps: 2 });
    if (random.below(4) === 0) await key();
    await page.mouse.up();
  };
  const resize = () => {
    const [width, height] = random.pick(SIZES);
    return page.setViewportSize({ width, height });
  };
  const inputs = [
    ...Array(12).fill(click),
    ...Array(10).fill(key),
    ...Array(4).fill(drag),
    async () => page.mouse.dblclick(...(await aControl())),
    async () => page.mouse.click(...(await aControl()), { button: "right" }),
    () => page.mouse.click(...anywhere()),
    resize,
    reload,
  ];

  /** Without a reload, the game must still take a move, if there is a run to take it in. */
  async function expectAlive() {
    await page.locator(".notice").waitFor({ state: "detached" });
    const before = await position(page);
    if (!isInProgress(before)) return;
    await expect(async () => {
      const wanted = page.getByRole("button", {
        name: /^(Do it anyway|Take nothing|Skip|Confirm.*|End turn)$/,
        disabled: false,
      });
      const isBlocked = await page.locator("dialog[open]:not(.choice, .risk, .summary)").count();
      if (isBlocked) await page.keyboard.press("Escape");
      else if (String(await position(page)) === String(before))
        await page.locator("dialog[open] .option, [aria-pressed=false].hit").or(wanted).last().click({ timeout: 3000 });
      expect(await position(page)).not.toEqual(before);
    }, "input is alive").toPass({ intervals: [0], timeout: 30_000 });
  }

  await table.setUp({ motion: "full", speed: "faster", music: 0 });
  await page.setViewportSize({ width: 1024, height: 640 });
  for (let count = 0; count < INPUTS; count++) {
    if (count % CHECK_EVERY === 0 && !isInProgress(await position(page))) {
      await page.goto(`?world=${random.pick(ids)}&seed=soak${count}`);
      await page.locator("main.table .end-turn, dialog").first().waitFor();
      if (await table.button("Abandon and start").count()) await table.button("Abandon and start").click();
      await table.settled();
    }
    await random.pick(inputs)();
    if ((count + 1) % CHECK_EVERY === 0) await expectAlive();
  }
});
