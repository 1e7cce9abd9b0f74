// One visit in real WebKit, in order. `bun run test:webkit` runs it; bare `bun test` does not.
import { afterAll, afterEach, expect, setDefaultTimeout, test } from "bun:test";
import { join } from "node:path";
import { readPacked } from "@walkers-wake/worlds/packed";
import { Key } from "selenium-webdriver";
import sharp from "sharp";
import { button, openWebKit } from "./browser.slow.ts";

setDefaultTimeout(180_000);

const ROOT = join(import.meta.dir, "../..");
const RELEASED = join(ROOT, "packages/web/test/released/4aa4924");

const webkit = await openWebKit();
afterEach(() => expect(webkit.complaints.splice(0)).toEqual([]));
afterAll(() => webkit.close());

const settled = () => webkit.find("main.table[data-art=whole][aria-busy=false]");

const hand = () =>
  webkit.driver.executeScript(
    "return [...document.querySelectorAll('[data-card-id]')].map((card) => card.dataset.cardId)",
  );

/** Waits until no box is blank. The screenshot is left in test-results/, to be looked at. */
function expectDrawn(name, boxes) {
  return webkit.eventually(async () => {
    const png = Buffer.from(await webkit.driver.takeScreenshot(), "base64");
    await Bun.write(join(ROOT, `test-results/webkit-${name}.png`), png);
    for (const { x, y, width, height } of boxes) {
      const [left, top, across, down] = [x + width * 0.1, y + height * 0.1, width * 0.8, height * 0.8].map(Math.round);
      const part = await sharp(png).extract({ left, top, width: across, height: down }).toBuffer();
      if ((await sharp(part).stats()).channels[1].stdev < 15) return false;
    }
    return true;
  }, `the ${name} to be drawn`);
}

async function expectCardsDrawn(name) {
  await settled();
  const boxes = await Promise.all((await webkit.all("[data-card-id]")).map((card) => card.getRect()));
  expect(boxes.length).toBeGreaterThan(3);
  await expectDrawn(name, boxes);
}

/** Answers whatever is asked, and otherwise ends the turn. Returns whether the run is over. */
async function moveOn() {
  if ((await webkit.all(".summary")).length > 0) return true;
  for (const wanted of [button("Do it anyway"), { css: "dialog .option" }, button("Confirm"), button("End turn")]) {
    const [control] = await webkit.driver.findElements(wanted);
    if (control) return control.click().then(() => "moved");
  }
  const [option] = await webkit.all("[data-card-id][aria-pressed=false]");
  return option?.sendKeys(Key.ENTER).then(() => "moved");
}

test("a card is played, and a reload returns to the same hand", async () => {
  await webkit.open();
  await webkit.read("Single world");
  await expectDrawn("title", [{ x: 700, y: 100, width: 500, height: 500 }]);
  await webkit.open("?world=whiteout-parking-garage&seed=test");
  await expectCardsDrawn("table");
  const dealt = await hand();
  await (await webkit.all("[data-card=Explore]")).at(-1).click();
  await (await webkit.find("[aria-label=Hazards] [data-card]")).click();
  await webkit.eventually(async () => (await hand()).length < dealt.length, "the card to leave the hand");
  await settled();
  const held = await hand();
  await webkit.driver.navigate().refresh();
  await settled();
  expect(await hand()).toEqual(held);
});

test("the worker gives a hint", async () => {
  await webkit.press("Hint");
  await webkit.read("Hint: ");
});

test("the run is played to its end, and is in the Chronicle after a reload", async () => {
  while ((await webkit.eventually(moveOn, "a move")) !== true);
  await webkit.driver.navigate().refresh();
  await webkit.find(".summary");
  await webkit.open();
  await webkit.press("Chronicle");
  await webkit.read("seed test");
});

test("a mod is installed, outlasts a reload, and is played", async () => {
  await webkit.open();
  await webkit.press("Mods");
  await (await webkit.find("input[type=file]")).sendKeys(join(RELEASED, "my-world.wakeworld"));
  await webkit.read("Installed");
  await webkit.open("?world=my-world&seed=test");
  await expectCardsDrawn("mod");
});

test("a save is imported, and outlasts a reload", async () => {
  await webkit.open();
  await webkit.press("Save data");
  await (await webkit.find("input[type=file]")).sendKeys(join(RELEASED, "exported.save"));
  await webkit.press("Replace");
  await webkit.read("was imported");
  await webkit.open();
  await webkit.press("Chronicle");
  await webkit.read("Magpie Motel");
  expect(await webkit.driver.executeScript("return document.body.textContent")).not.toContain("seed test");
});

test("in the Workshop, a remix is edited, tried, given a dropped picture and exported", async () => {
  const { driver } = webkit;
  await webkit.open("?workshop&from=whiteout-parking-garage");
  // The bots would take both cores from the rest of the test.
  for (const name of ["Balance", "Pause", "Cards"]) await webkit.press(name);
  const cost = await webkit.find("input[aria-label='Energy cost']");
  await cost.click();
  await driver.actions().sendKeys("7").perform();
  expect(await cost.getAttribute("value")).toBe("7");
  await webkit.press("Try this card");
  await expectCardsDrawn("workshop");
  await webkit.press("Back to the Workshop");
  await webkit.find(".ws-card-tools canvas");
  const photo = await sharp({ create: { width: 1000, height: 800, channels: 3, background: "#f0f" } })
    .png()
    .toBuffer();
  // The driver can neither drag a file in nor take a download.
  await driver.executeScript(
    `const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(arguments[0]), (each) => each.charCodeAt(0))], "a.png"));
    document.querySelector(".ws-picture").dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => createObjectURL((window.lastBlob = blob));
    HTMLAnchorElement.prototype.click = () => {
      const reader = Object.assign(new FileReader(), { onload: () => (window.exported = reader.result.split(",")[1]) });
      reader.readAsDataURL(window.lastBlob);
    };`,
    photo.toString("base64"),
  );
  await webkit.press("Use it");
  await webkit.read("Your own");
  await expectDrawn("workshop-form", [await (await webkit.find(".ws-card-tools canvas")).getRect()]);
  await webkit.press("Export");
  const packed = await webkit.eventually(() => driver.executeScript("return window.exported"), "the export");
  const { entry, files } = (await readPacked(new Blob([Buffer.from(packed, "base64")]))).value;
  const card = Object.values(entry.world.templates).find(({ energyCost }) => energyCost === 7);
  const { dominant } = await sharp(files.get(entry.assets[card.insetKey])).stats();
  expect(dominant.r - dominant.g).toBeGreaterThan(200);
});
