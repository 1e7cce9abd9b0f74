// What a screen costs when a player has ten times as much: mods, past runs, or cards in a draft.
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { readFolder } from "@walkers-wake/worlds/disk";
import { ROOT } from "../checkouts.ts";
import type { Site } from "./site.ts";

const SAVE = await Bun.file(join(ROOT, "packages/web/test/format-1.save")).json();
const TEMPLATE = readFolder(join(ROOT, "packages/worlds/template")).value?.files ?? new Map<string, Uint8Array>();

export interface Load {
  readonly name: string;
  readonly usual: number;
  /** The parts of a save file that has so many. */
  save(count: number): object;
  use(page: Page, count: number): Promise<void>;
}

function numbered<T>(count: number, make: (place: number) => [string | number, T]): Record<string, T> {
  return Object.fromEntries(Array.from({ length: count }, (_, place) => make(place + 1)));
}

/** The small world's files as a save has them, under another id, with so many more cards. */
function worldFiles(id: string, moreCards = 0): Record<string, string> {
  const files = [...TEMPLATE].map(([path, bytes]) => {
    if (!path.endsWith(".json")) return [path, bytes.toBase64()];
    const data = JSON.parse(new TextDecoder().decode(bytes).replaceAll("my-world", id));
    const [card] = Object.values(data.cardTemplates ?? {});
    if (card)
      Object.assign(
        data.cardTemplates,
        numbered(moreCards, (place) => [`Card ${place}`, card]),
      );
    return [path, Buffer.from(JSON.stringify(data, null, 2)).toBase64()];
  });
  return Object.fromEntries(files);
}

const press = (page: Page, name: string): Promise<void> => page.getByRole("button", { name, exact: true }).click();

export const LOADS: readonly Load[] = [
  {
    name: "installed mods",
    usual: 5,
    save: (count) => ({ mods: numbered(count, (place) => [`mod-${place}`, worldFiles(`mod-${place}`)]) }),
    async use(page, count) {
      await page.goto("");
      await press(page, "Single world");
      await page.locator(`[data-world="mod-${count}"]`).click();
      await page.goBack();
      await press(page, "Journey");
      await page
        .getByRole("switch")
        .nth(count - 1)
        .waitFor();
    },
  },
  {
    name: "runs in the Chronicle",
    usual: 100,
    save: (runs) => ({
      current: { profile: { ...SAVE.current.profile, runs } },
      records: numbered(runs, (id) => [id, { ...SAVE.records[1], id }]),
    }),
    async use(page, count) {
      await page.goto("?chronicle");
      for (let listed = 100; ; listed += 100) {
        await page.locator(`.rows > :nth-child(${listed})`).waitFor();
        if (listed === count) break;
        await page.getByText("Show older").click();
      }
      await page.getByText("Records", { exact: true }).click();
      await page.locator("main canvas").waitFor();
    },
  },
  {
    name: "cards in a Workshop draft",
    usual: 19,
    save: (count) => ({ drafts: { bench: { name: "Bench", files: worldFiles("bench", count - 7) } } }),
    async use(page) {
      await page.goto("?workshop=bench&panel=cards");
      await page.getByLabel("Card name").pressSequentially(" renamed");
      await page.getByLabel("Energy cost", { exact: true }).fill("2");
      await page
        .getByRole("img", { name: /renamed.*2 energy/ })
        .first()
        .waitFor();
      await page.getByText("Workshop · Saved").waitFor();
    },
  },
];

/** The CPU time of the page's thread, from loading the game to a second after the last step. */
export function millisecondsWith(site: Site, load: Load, count: number): Promise<number> {
  const save = { ...SAVE, current: { profile: SAVE.current.profile }, replays: {}, ...load.save(count) };
  return site.withPage({ reducedMotion: "reduce" }, async (page) => {
    const buffer = Buffer.from(JSON.stringify(save));
    await page.goto("?saves");
    await page.getByLabel("Import save").setInputFiles({ name: "bench.save", mimeType: "application/json", buffer });
    await press(page, "Replace");
    await page.getByText("Your save was imported").waitFor();
    const context = page.context();
    await page.close();
    const tab = await context.newPage();
    const session = await context.newCDPSession(tab);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    await load.use(tab, count);
    await tab.waitForTimeout(1000);
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * Number(metrics.find(({ name }) => name === "TaskDuration")?.value);
  });
}
