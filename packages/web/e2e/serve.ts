// Serves dist/ under a sub-path, and beside it the same game with fixture worlds.
import { join } from "node:path";
import { buildSite, serveSite } from "../site/index.ts";

const dist = join(import.meta.dir, "../../../dist");
const built = [...new Bun.Glob("**/*").scanSync(dist)].map((path) => [
  `games/walkers-wake/${path}`,
  Bun.file(join(dist, path)),
]);
const fixtures = [...(await buildSite(join(import.meta.dir, "fixtures/index.html")))].map(([path, file]) => [
  `fixtures/${path}`,
  file,
]);

serveSite(new Map([...built, ...fixtures]), Number(process.env.WAKE_TEST_PORT));
