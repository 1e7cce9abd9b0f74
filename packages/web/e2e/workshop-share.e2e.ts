import { gzipSync } from "node:zlib";
import { readPacked } from "@walkers-wake/worlds/packed";
import sharp from "sharp";
import { WHITEOUT } from "./runs.ts";
import { TablePage } from "./table.ts";
import { expect, expectAccessible, test } from "./workshop.ts";

/** A phone's photo, stored on its side. Upright, its top half is magenta and its bottom half blue. */
function photo() {
  const half = (background) => ({ create: { width: 1200, height: 1200, channels: 3, background } });
  return sharp(half("#f0f"))
    .extend({ right: 1200, background: "#00f" })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
}

function send(page, how, bytes, name = "photo.jpg") {
  return page.evaluate(
    ([how, bytes, name]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(atob(bytes), (each) => each.charCodeAt(0))], name));
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.activeElement.dispatchEvent(how === "paste" ? new ClipboardEvent(how, init) : new DragEvent(how, init));
    },
    [how, bytes.toString("base64"), name],
  );
}

async function magentaShare(picture) {
  const data = await sharp(picture).removeAlpha().raw().toBuffer();
  let count = 0;
  for (let at = 0; at < data.length; at += 3) if (data[at] > 170 && data[at + 1] < 50 && data[at + 2] > 170) count++;
  return count / (data.length / 3);
}

async function freshProfile(browser) {
  const page = await (await browser.newContext()).newPage();
  return [page, new TablePage(page)];
}

test("a world with a new counter, a trigger and a pasted picture is made in the forms, exported, installed afresh and played", async ({
  page,
  table,
  workshop,
  browser,
}) => {
  await workshop.startSmall();
  await workshop.addGulp();
  await table.button("One more in Starter deck").click();

  await send(page, "paste", await photo());
  await expect(page.getByRole("application")).toBeFocused();
  await expectAccessible(page);
  for (let step = 0; step < 8; step++) await page.keyboard.press("Shift+ArrowUp");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Your own")).toBeVisible();

  await table.button("Decks").click();
  const deck = page.getByRole("region", { name: "Start and end" });
  await deck.getByLabel("Count", { exact: true }).last().fill("99");
  await table.button("Rules").click();
  const rules = page.getByRole("region", { name: "World rules" });
  await rules.getByRole("button", { name: "Add Triggers" }).click();
  await rules.getByLabel("Moment").selectOption("play");
  await workshop.changeEffect("Change", rules);
  await rules.getByLabel("By", { exact: true }).fill("2");

  // As in Safari, whose canvas gives a PNG when it is asked for WebP.
  await page.evaluate(() => {
    const { toBlob } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toBlob = function (take, type, quality) {
      toBlob.call(this, take, type.replace("webp", "png"), quality);
    };
  });
  await table.button("World").click();
  await send(page, "drop", Buffer.from("not a picture"));
  await workshop.choose("Backdrop");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("cannot show");
  await table.button("Close").click();
  await send(
    page,
    "drop",
    await sharp({ create: { width: 3000, height: 2000, channels: 3, background: "#246" } })
      .gif()
      .toBuffer(),
    "sky.gif",
  );
  await workshop.choose("Backdrop");
  await table.button("Use it").click();
  await expect(page.getByText("Your own")).toBeVisible();
  await table.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("2 pictures of its own");
  const buffer = await workshop.downloaded("Export the file");

  const { files } = (await readPacked(new Blob([buffer]))).value;
  const [inset, backdrop] = ["assets/gulp.webp", "assets/backdrop.jpeg"].map((path) => files.get(path));
  expect(await sharp(inset).metadata()).toMatchObject({ format: "webp", width: 500, height: 300 });
  expect(await sharp(backdrop).metadata()).toMatchObject({ format: "jpeg", width: 1536, height: 1024 });
  expect(await magentaShare(inset)).toBe(1);

  const [other, theirs] = await freshProfile(browser);
  await other.goto("?mods");
  await other.locator("input[type=file]").setInputFiles({ name: "my.wakeworld", mimeType: "application/zip", buffer });
  await theirs.button("Play My World").click();
  await theirs.settled();
  const gulp = await theirs.topOf(theirs.card("Gulp").first());
  await expect.poll(async () => magentaShare(await gulp.screenshot())).toBeGreaterThan(0.1);
  await gulp.click();
  await expect(theirs.gauge(/Air/)).toHaveAccessibleName(/\b5\b/);
  await other.context().close();
});

test("on a phone, a remix has a number changed and is shared as a link, which a friend plays and remixes", async ({
  page,
  table,
  browser,
}) => {
  const author = "<img src=x onerror=alert(1)>";
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`?workshop&from=${WHITEOUT}`);
  await page.locator(".ws-list-body button").first().click();
  await page.getByLabel("Energy cost", { exact: true }).first().fill("7");
  await table.button("Gallery for the picture").click();
  await page.getByRole("dialog").getByLabel("Search").fill("journey");
  const borrowed = await page.locator("dialog li img").first().getAttribute("src");
  await page.keyboard.press("Enter");
  await table.button("Share").click();
  await page.getByLabel("Author").fill(author);
  await page.getByLabel("Licence").fill("CC BY 4.0");
  await expect(table.button("Copy link")).toBeEnabled();
  await expectAccessible(page);
  const link = await page.getByLabel("Link").inputValue();

  const [other, theirs] = await freshProfile(browser);
  const fetched = [];
  other.on("response", (response) => response.ok() && fetched.push(response.url()));
  await other.goto(link);
  await expect(other.getByText(`By ${author} · Licence: CC BY 4.0`)).toBeVisible();
  await expectAccessible(other);
  await theirs.button("Play").click();
  await theirs.settled();
  expect(fetched).toEqual(expect.arrayContaining([borrowed, expect.stringMatching(/intrusion-overlay/)]));
  await other.goto("?mods");
  await expect(other.locator("[data-mod]")).toContainText(`By ${author}`);
  await other.goto(link);
  await theirs.button("Remix").click();
  await expect(other.getByLabel("Energy cost", { exact: true }).first()).toHaveValue("7");
  await theirs.button("World").click();
  await expect(other.getByLabel("Licence").first()).toHaveValue("CC BY 4.0");
  await expect(other.getByLabel("Author").nth(1)).toHaveValue(author);
  await other.goto(`#world=${gzipSync(new Uint8Array(2 ** 26)).toString("base64url")}`);
  await expect(other.getByText("This link holds more than any world can.")).toBeVisible();
  await other.context().close();
});
