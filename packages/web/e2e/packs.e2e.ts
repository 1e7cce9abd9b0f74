import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { packFiles } from "@walkers-wake/worlds/packed";
import { picture } from "../../worlds/test/packages.ts";
import { packFilesOf } from "../../worlds/test/packs.ts";
import { expect, test } from "./table.ts";

const HOME = "whiteout-parking-garage";
const fileOf = (bytes) => ({ name: "a.wakeworld", mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });

test("a pack from the Workshop is installed, stacked and played, and its run outlives it", async ({ page, table }) => {
  await page.goto("?workshop");
  await page.getByLabel("What the pack extends").selectOption({ label: "Whiteout Parking Garage" });
  await table.button("Start a pack").click();
  await table.button("One more in Added to starter deck").click();
  await table.button("Pack").click();
  await page.getByRole("region", { name: "About" }).getByRole("spinbutton").fill("60");
  const [download] = await Promise.all([page.waitForEvent("download"), table.button("Export").click()]);

  const spanner = { kind: "player", insetKey: "red", effect: { kind: "Heal", amount: 7 } };
  const rival = packFilesOf(
    "rival",
    { extends: HOME },
    { cardTemplates: { "Borrowed Spanner": spanner } },
    { "assets/red.png": await picture("png") },
  );
  const more = await Promise.all([rival, packFilesOf("adrift")].map(async (files) => (await packFiles(files)).value));
  await page.goto("?mods");
  await page.getByLabel("Choose a file").setInputFiles([readFileSync(await download.path()), ...more].map(fileOf));
  await expect(page.locator("[data-pack=adrift]")).toContainText("its world, “my-world”, is not installed");
  await expect(page.locator("[data-pack=rival]")).toContainText(
    /Garage Pack and RIVAL both set the card “Borrowed Spanner”/,
  );
  await table.button("Move ADRIFT up").click();
  await page.getByRole("switch", { name: "ADRIFT" }).click();
  await expect(page.getByRole("switch", { name: "ADRIFT" })).not.toBeChecked();
  await expect(page.locator("[data-pack=adrift]")).toContainText("2. ADRIFT");
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  await table.open(HOME);
  await expect(table.card("Borrowed Spanner").first()).toHaveAccessibleName(/Heal 7/);
  const address = page.url();
  await page.goto("?mods");
  await table.button("Remove RIVAL").click();
  await table.button("Remove").click();
  await expect(page.locator("[data-pack=rival]")).toHaveCount(0);
  await page.goto(address);
  await expect(table.card("Borrowed Spanner").first()).toHaveAccessibleName(/Heal 7/);
  await table.button("Menu").click();
  await expect(page.getByRole("dialog")).toContainText("Modded with Whiteout Parking Garage Pack 0.1.0, RIVAL.");
});
