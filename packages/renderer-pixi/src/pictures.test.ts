import { afterEach, beforeEach, expect, jest, mock, spyOn, test } from "bun:test";
import { worldDataRegistry } from "@walkers-wake/worlds";
import { loadLook } from "./art.ts";
import { watchWipes } from "./canvases.ts";
import { holdPictures } from "./pictures.ts";

const [{ world, theme }] = worldDataRegistry.values();
const decoded = new Set();
let site = 0;

beforeEach(() => {
  jest.useFakeTimers();
  site++;
  spyOn(globalThis, "fetch").mockImplementation(async (url) => new Response(url.split("/").at(-1)));
  globalThis.requestAnimationFrame = (work) => queueMicrotask(work);
  globalThis.createImageBitmap = async (file) => {
    const name = await file.text();
    if (name === "broken") throw new Error("It is no picture");
    const side = name === "icon" ? 96 : 500;
    decoded.add(name);
    return { name, width: side, height: side, close: () => decoded.delete(name) };
  };
});
afterEach(() => {
  wait();
  decoded.clear();
  jest.useRealTimers();
  mock.restore();
  for (const name of ["requestAnimationFrame", "createImageBitmap"]) Reflect.deleteProperty(globalThis, name);
});

const wait = () => jest.advanceTimersByTime(5000);
const load = (keys, shown) =>
  loadLook(world, theme, Object.fromEntries(keys.map((key) => [key, `https://${site}.invalid/${key}`])), shown);

test("a look decodes only what is shown, held or small, and what is no picture is missing", async () => {
  const release = holdPictures(new Set(["held"]));
  const look = await load(["shown", "held", "icon", "later", "broken"], ["shown"]);
  expect([[...decoded].sort(), look.missing]).toEqual([["held", "icon", "shown"], ["broken"]]);
  wait();
  expect([...decoded].sort()).toEqual(["held", "icon"]);
  release();
  wait();
  expect([...decoded]).toEqual(["icon"]);
});

test("an unloaded picture comes back when it is made ready, with no second download", async () => {
  const look = await load(["card"], []);
  await look.ready(["card"]);
  expect([look.ready(["card"]), look.picture("card").name, fetch.mock.calls.length]).toEqual([undefined, "card", 1]);
});

test("what was painted without an unloaded picture is painted again once that is back", async () => {
  const look = await load(["card"], []);
  const repainted = Promise.withResolvers();
  const stop = watchWipes(() => repainted.resolve(look.picture("card").name));
  expect(look.picture("card")).toBeUndefined();
  expect(await repainted.promise).toBe("card");
  stop();
});
