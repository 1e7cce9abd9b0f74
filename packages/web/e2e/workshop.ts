import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "./table.ts";

export { expect };

export async function expectAccessible(page) {
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
}

/** The Workshop, driven as a modder drives it. */
class WorkshopPage {
  constructor(table) {
    this.table = table;
    this.page = table.page;
  }

  async startSmall() {
    await this.page.goto("?workshop");
    await this.table.button("Start a small world").click();
  }

  /** In the menu that is open. */
  choose(name) {
    return this.page.locator(`dialog [data-choice="${name}"]`).click();
  }

  async changeEffect(kind, within = this.page) {
    await within.getByRole("button", { name: "Change Effect", exact: true }).click();
    await this.choose(kind);
  }

  /** Declares the counter Air, and makes the free card Gulp, which gains 3 of it. That card is left open. */
  async addGulp() {
    const { page, table } = this;
    await table.button("Rules").click();
    await table.button("Add counter").click();
    await page.getByLabel("Name of counter 1").fill("Air");
    await table.button("Cards").click();
    await table.button("New card").click();
    await this.choose("Card");
    await page.getByLabel("Card name").fill("Gulp");
    await this.changeEffect("Change");
    await page.getByLabel("Energy cost", { exact: true }).fill("0");
    await page.getByLabel("By", { exact: true }).fill("3");
  }

  saved() {
    return expect(this.page.getByText("Workshop · Saved")).toBeVisible();
  }

  /** The bytes of the file that a button gives. */
  async downloaded(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.table.button(name).click()]);
    return readFileSync(await download.path());
  }
}

export const test = base.extend({ workshop: ({ table }, use) => use(new WorkshopPage(table)) });
