import { readFileSync } from "node:fs";
import { join } from "node:path";

const DIST = join(import.meta.dirname, "../../../dist");

/** dist/, under a sub-path. `rename` makes another build of it. */
export function siteOf(rename = (text) => text) {
  const files = [...new Bun.Glob("**/*").scanSync(DIST)].map((path) => {
    const bytes = readFileSync(join(DIST, path));
    const body = /\.(html|js|css)$/.test(path) ? rename(bytes.toString()) : bytes;
    return [`play/${rename(path)}`, new Blob([body], { type: Bun.file(path).type })];
  });
  return new Map(files);
}

/** The files whose names `nextBuild` changes. */
export const RENAMED = /(chunk-|worker-|styles-|polyfills-|-reality-)(?=\w+\.(js|css|webp))/g;

/** A build in which every script, the styles and the backdrops have new hashes, which start with `letter`. */
export const nextBuild = (letter) => (text) =>
  text.replace(RENAMED, `$1${letter}`).replace(/revision:"/g, `revision:"${letter}`);

export const mainScript = (page) => page.locator("script[type=module]").getAttribute("src");

export const keptFiles = (page) =>
  page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(opened.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  });
