import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const FIXTURES = join(import.meta.dirname, "released");

/** The first release had none. */
function readJourneys(folder) {
  if (!existsSync(folder)) return null;
  const links = readFileSync(join(folder, "links.txt"), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(" "))
    .map(([name, finalHash, link]) => ({ name, finalHash, link }));
  return { links, files: readdirSync(folder).flatMap((name) => (name.endsWith(".replay") ? join(folder, name) : [])) };
}

/** What one release stored. */
export function readRelease(folder) {
  const text = (path) => readFileSync(join(folder, path), "utf8");
  const runs = text("links.txt")
    .trim()
    .split("\n")
    .map((line) => line.split(" "))
    .map(([name, link]) => {
      const file = join(folder, `replays/${name}.replay`);
      return { name, link, file, replay: JSON.parse(readFileSync(file, "utf8")) };
    });
  const mod = join(
    folder,
    readdirSync(folder).find((name) => name.endsWith(".wakeworld")),
  );
  const journeys = readJourneys(join(folder, "journeys"));
  // The first release had no Workshop.
  const workshop = existsSync(join(folder, "workshop")) && {
    pack: join(folder, "workshop/pack.wakeworld"),
    dump: text("workshop/drafts.dump"),
  };
  return { runs, journeys, workshop, mod, save: join(folder, "exported.save"), dump: text("database.dump") };
}

export const RELEASES = readdirSync(FIXTURES, { withFileTypes: true })
  .filter((each) => each.isDirectory())
  .map(({ name }) => ({ name, ...readRelease(join(FIXTURES, name)) }));

/** Makes the database that a dump holds. It uses nothing from outside itself, so a page can run it. */
export async function restoreDatabase(dump) {
  const bytes = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const { name, version, stores } = JSON.parse(dump, (_, value) => {
    if (value?.$blob !== undefined) return new Blob([bytes(value.$blob)], { type: value.type });
    return value?.$bytes === undefined ? value : bytes(value.$bytes);
  });
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const [storeName, records] of Object.entries(stores)) {
      const store = request.result.createObjectStore(storeName);
      for (const [key, value] of records) store.put(value, key);
    }
  };
  await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
  request.result.close();
}
