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

/** All that the table shows of a run in progress, or null on any other screen. */
const position = (page) =>
  page.evaluate(() => {
    if (!document.querySelector("main.table:not(.replay) .end-turn") || !location.search.includes("world="))
      return null;
    const labels = [...document.querySelectorAll("[data-card-id], .gauge, .pile")].map((each) => each.ariaLabel);
    return [location.search, document.querySelector("h1").textContent, ...labels];
  });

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
    if (!before) return;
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
    if (count % CHECK_EVERY === 0 && !(await position(page))) {
      await page.goto(`?world=${random.pick(ids)}&seed=soak${count}`);
      await page.locator("main.table .end-turn, dialog").first().waitFor();
      if (await table.button("Abandon and start").count()) await table.button("Abandon and start").click();
      await table.settled();
    }
    await random.pick(inputs)();
    if ((count + 1) % CHECK_EVERY === 0) await expectAlive();
  }
});
