import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { withWholeRuns } from "../src/services/saves/run-shelf.ts";

export const FIXTURE = join(import.meta.dirname, "../test/format-1.save");
export const readFixture = async () => JSON.parse(await readFile(FIXTURE, "utf8"));

/** A page of the game's origin on which the game is not running. */
export async function leaveGame(page) {
  await page.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto("blank");
}

/** Writes records straight into the database, as `{store: {key: value}}`. Null deletes. The game must have run once. */
export function putRecords(page, stores) {
  return page.evaluate(async (given) => {
    const request = indexedDB.open("walkers-wake");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const transaction = request.result.transaction(Object.keys(given), "readwrite");
    // A whole run takes the place of one in parts.
    if ("main" in (given.current ?? {})) transaction.objectStore("current").delete(IDBKeyRange.bound("main ", "main~"));
    for (const [store, records] of Object.entries(given)) {
      for (const [name, value] of Object.entries(records)) {
        const key = store === "records" || store === "replays" ? Number(name) || name : name;
        if (value === null) transaction.objectStore(store).delete(key);
        else transaction.objectStore(store).put(value, key);
      }
    }
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    request.result.close();
  }, stores);
}

export function getRecord(page, store, key) {
  return page.evaluate(
    async ([name, id]) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const database = await done(indexedDB.open("walkers-wake"));
      const record = await done(database.transaction(name).objectStore(name).get(id));
      database.close();
      return record;
    },
    [store, key],
  );
}

/** The suspended run in a slot, with its parts joined. */
export async function getRun(page, slot = "main") {
  const records = await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("walkers-wake"));
    const store = database.transaction("current").objectStore("current");
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(done));
    database.close();
    return keys.map((key, place) => [key, values[place]]);
  });
  return withWholeRuns(new Map(records)).get(slot);
}

/** Starts the game over these records. */
export async function startWith(page, { current, records, replays, worlds }) {
  await page.goto("");
  await page.getByRole("heading", { level: 1 }).waitFor();
  await leaveGame(page);
  await putRecords(page, { current, records, replays, worlds });
  await page.goto("");
}

export async function exportSave(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export save" }).last().click(),
  ]);
  return JSON.parse(await readFile(await download.path(), "utf8"));
}
