import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { packFiles } from "@walkers-wake/worlds/packed";
import { encode, picture, TEMPLATE, templateFiles } from "../../worlds/test/packages.ts";
import { WHITEOUT } from "./runs.ts";
import { exportSave, getRecord } from "./storage.ts";
import { expect, test } from "./table.ts";

const MARKUP = "<img src=//a.invalid onerror=f()>";

async function packed(change, more) {
  const buffer = Buffer.from((await packFiles(templateFiles(change, more))).value);
  return { name: "a.wakeworld", mimeType: "application/octet-stream", buffer };
}

/** Every card of the starter deck is this one. */
const withOnly =
  (name, effect) =>
  ({ cards }) => {
    cards.cardTemplates[name] = { kind: "player", effect };
    cards.starterDeck = [{ templateId: name, count: 8 }];
  };

const choose = async (page, file) => page.getByLabel("Choose a file").setInputFiles(await file);

async function drop(page, { name, buffer }) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], fileName));
      return transfer;
    },
    [name, [...buffer]],
  );
  await page.getByRole("heading", { level: 1 }).dispatchEvent("drop", { dataTransfer });
}

async function expectSound(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
  const overflowing = await page
    .locator("main, dialog, dialog *")
    .evaluateAll((all) => all.filter((each) => each.scrollWidth > innerWidth).length);
  expect(overflowing).toBe(0);
}

test("a dropped mod outlasts a reload, fetches nothing, earns only its own feats, and travels in a save", async ({
  page,
  table,
  baseURL,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const winAtOnce = (data) => {
    withOnly(MARKUP, { kind: "SurviveWorld" })(data);
    Object.assign(data.meta, { name: MARKUP, victory: MARKUP });
    Object.assign(data.feats[0], { id: "heat-keeper", reward: { items: [{ type: "memoryFragments", amount: 99 }] } });
  };
  const png = await picture("png", 60, 40);
  await page.goto("");
  await drop(page, await packed(winAtOnce, { "assets/backdrop.png": png, "assets/puddle.png": png.slice(0, 40) }));
  await expect(table.prompt).toHaveText(`Installed ${MARKUP}.`);

  await table.open("my-world");
  await table.card(MARKUP).first().click();
  await expect(page.getByRole("dialog", { name: "You escaped" })).toContainText(MARKUP);
  await expect(page.getByRole("list", { name: "New feats" })).toHaveText("High And Dry");
  const { fragments, feats, streak } = await getRecord(page, "current", "profile");
  expect([fragments, streak, Object.keys(feats)]).toEqual([0, 0, [expect.stringMatching(/^mod-/)]]);

  await page.goto("");
  await table.button("Save data").click();
  const save = await exportSave(page);
  await table.button("Back").click();
  await table.button("Mods").click();
  await table.button(`Remove ${MARKUP}`).click();
  await table.button("Remove").click();
  await expect(table.prompt).toContainText("Removed");
  await page.goto("?world=my-world");
  await expect(page.getByRole("alert")).toContainText("There is no world called");
  await table.button("Back").click();
  await table.button("Save data").click();
  await page
    .getByLabel("Import save")
    .setInputFiles({ name: "s.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(save)) });
  await table.button("Replace").click();
  await table.button("Single world").click();
  const poster = page.locator('[data-world="my-world"] img');
  await poster.scrollIntoViewIfNeeded();
  await expect(poster).toHaveJSProperty("naturalWidth", 60);
  expect(requests.filter((url) => !url.startsWith(baseURL) && !/^(blob|data):/.test(url))).toEqual([]);
});

test("on a phone, by keyboard: a bad file is explained, an update is confirmed, and a loop is stopped", async ({
  page,
  table,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("");
  await table.button("Mods").press("Enter");
  const dialog = page.getByRole("dialog");
  await choose(
    page,
    packed(({ cards }) => Object.assign(cards, { threat: "The Flod" })),
  );
  await expect(dialog).toContainText('cards.json:4:13: error: Unknown card "The Flod". Did you mean "The Flood"?');
  await expectSound(page);
  await page.keyboard.press("Escape");
  await choose(
    page,
    packed((data) => ["cards", "meta", "theme"].map((part) => Object.assign(data[part], { worldId: WHITEOUT }))),
  );
  await expect(dialog).toContainText("a mod cannot replace one");
  await page.keyboard.press("Escape");

  await choose(page, packed());
  await expect(table.prompt).toHaveText("Installed My World.");
  await expectSound(page);
  const loop = (data) => {
    const sweep = { kind: "DealProgressAll", base: 99 };
    withOnly("Sweep", sweep)(data);
    const again = [{ kind: "AddWorldCardToDeck", template: "Puddle", bTop: true }, { kind: "Draw", world: 1 }, sweep];
    for (const id of ["Puddle", "Tool Shed"])
      data.cards.cardTemplates[id].onCleared = { kind: "Sequence", steps: again };
  };
  await choose(page, packed(loop, { "package.json": encode('{"version": "2.0"}') }));
  await table.button("Update").press("Enter");
  await expect(table.prompt).toHaveText("Updated to My World 2.0.");
  await choose(page, packed(undefined, { "package.json": encode('{"version": "1.9"}') }));
  await expect(page.getByRole("dialog", { name: "Install an older version?" })).toContainText("My World 1.9 is older");
  await page.keyboard.press("Escape");
  await table.button("Play My World").press("Enter");
  await table.settled();
  await table.card("Sweep").first().press("Enter");
  await expect(page.getByRole("dialog", { name: "Run stopped" })).toContainText("more than 1000 steps");
});

test("wake dev shows errors on the page, and replays the run under each saved version", async ({ page, table }) => {
  const folder = mkdtempSync(join(tmpdir(), "wake-dev-"));
  cpSync(TEMPLATE, folder, { recursive: true });
  const cards = JSON.parse(readFileSync(join(folder, "cards.json"), "utf8"));
  const save = (fields) => {
    cards.cardTemplates.Pump = { kind: "player", effect: { kind: "GainEnergy", amount: 2 }, ...fields };
    writeFileSync(
      join(folder, "cards.json"),
      JSON.stringify({ ...cards, starterDeck: [{ templateId: "Pump", count: 8 }] }),
    );
  };
  save({ energyCost: -1 });
  const server = Bun.spawn(
    [process.execPath, join(TEMPLATE, "../../cli/src/main.ts"), "dev", folder, "--port", "0", "--json"],
    { stderr: "ignore" },
  );
  try {
    const { url } = JSON.parse(new TextDecoder().decode((await server.stdout.getReader().read()).value));
    await page.goto(url);
    await expect(page.getByRole("dialog", { name: "1 error" })).toContainText("-1 is too small");
    save({});
    for (const energy of [3, 5]) {
      await table.settled();
      await table.card("Pump").first().click();
      await expect(table.gauge(new RegExp(`Energy\\D*${energy}`))).toBeVisible();
    }
    save({ effect: { kind: "GainEnrgy", amount: 4 } });
    await expect(page.getByRole("dialog", { name: "1 error" })).toContainText('Did you mean "GainEnergy"?');
    save({ effect: { kind: "GainEnergy", amount: 4 } });
    await expect(page.getByRole("alert")).toContainText("Replayed 2 actions");
    await expect(table.gauge(/Energy\D*9/)).toBeVisible();
    save({ energyCost: 1, effect: { kind: "Heal", amount: 1 } });
    await expect(page.getByRole("alert")).toContainText("Replayed 1 of 2 actions");
    await expect(table.card("Pump")).toHaveCount(3);
  } finally {
    await page.close();
    server.kill();
    rmSync(folder, { recursive: true });
  }
});
