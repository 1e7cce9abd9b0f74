import { join } from "node:path";
import { childrenOf, isTooNew } from "../../../tools/compat/support.ts";
import { WHITEOUT } from "./runs.ts";
import { exportSave } from "./storage.ts";
import { expect, test } from "./table.ts";

const RELEASED = join(import.meta.dirname, "../test/released/4aa4924");

/** Takes from the page every global and member that one of the oldest browsers lacks. */
function ageBrowser(page) {
  const globals = [...childrenOf("javascript.builtins"), ...childrenOf("api")];
  const gone = [...globals.flatMap(childrenOf), ...globals].filter(isTooNew);
  return page.addInitScript(
    (paths) => {
      for (const [name, member] of paths) {
        const owner = name === "Window" ? window : window[name];
        if (member) for (const holder of [owner, owner?.prototype]) delete holder?.[member.replace("_static", "")];
        else delete window[name];
      }
    },
    gone.map((path) => path.replace(/^(api|javascript\.builtins)\./, "").split(".")),
  );
}

test("with nothing that is newer than the oldest browsers, a run, a mod and a save all work", async ({
  page,
  table,
}) => {
  await ageBrowser(page);
  await table.openFixture("quick");
  expect(await page.evaluate(() => [Blob.prototype.bytes, [].values().map, document.body.checkVisibility])).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  await page.keyboard.press("ArrowRight");
  await table.card("Exit").click({ button: "right" });
  await expect(page.getByRole("dialog").locator("canvas")).toBeVisible();
  await page.keyboard.press("Escape");
  await table.card("Exit").click();
  await expect(page.getByText("You escaped").first()).toBeVisible();

  await page.goto("?mods");
  await page.getByLabel("Choose a file").setInputFiles(join(RELEASED, "my-world.wakeworld"));
  await expect(table.prompt).toContainText("Installed");
  await page.goto("");
  await table.button("Save data").click();
  expect(Object.keys((await exportSave(page)).records)).toEqual(["1"]);
  await page.getByLabel("Import save").setInputFiles(join(RELEASED, "exported.save"));
  await table.button("Replace").click();
  await expect(page.getByText(/was imported/)).toBeVisible();
  await page.goto("?replay=1");
  await table.settled();
});

test("a browser below the floor is told so, and the game does not start", async ({ page }) => {
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.goto(`?world=${WHITEOUT}&seed=test`, { waitUntil: "commit" });
  await expect(page.getByRole("alert")).toContainText("needs Safari or iOS 16.4, Chrome 111, Firefox 115");
  await page.waitForFunction(() => document.readyState === "complete");
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  await expect(page.getByRole("button")).toHaveCount(0);
});
