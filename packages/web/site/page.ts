import { join, normalize } from "node:path";
import { bundleAlone, hashedName, type Site, SOURCE } from "./files.ts";
import { forOldestBrowsers } from "./styles.ts";

/** Inline, so that it cannot itself fail to load. The content security policy allows it by its hash. */
async function withStartUp(html: string): Promise<string> {
  const script = (await Bun.file(join(SOURCE, "start-up.js")).text()).replace(/^\s*(\/\/.*\s*)*|\r/gm, "");
  const messages = await Bun.file(join(SOURCE, "start-up.html")).text();
  const hash = Bun.CryptoHasher.hash("sha256", script, "base64");
  return html
    .replace("script-src 'self'", `$& 'sha256-${hash}'`)
    .replace("</body>", () => `${messages}<script>${script}</script></body>`);
}

/** What `polyfills.ts` supplies, as `Map.groupBy Uint8Array.toBase64`, from the names of its core-js modules. */
async function polyfilled(): Promise<string> {
  const source = await Bun.file(join(SOURCE, "services/polyfills.ts")).text();
  const names = [...source.matchAll(/core-js\/modules\/es\.(.+)\.js/g)].map(([, name]) => `-${name}`);
  return names.join(" ").replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}

/** Inert until the page puts the links into its head. */
function withLazyScripts(html: string, paths: readonly string[]): string {
  const lazy = paths.filter((path) => path.endsWith(".js") && !html.includes(path));
  const links = lazy.map((path) => `<link rel="modulepreload" href="./${path}">`).join("");
  return html.replace("</head>", `<template id="lazy-scripts">${links}</template>$&`);
}

/** The Workshop's scripts are large, and of no use to a table, so they are never fetched ahead into the page. */
async function playingScripts(site: Site): Promise<string[]> {
  const sources = await Promise.all(
    [...site.keys()].map(async (path) => {
      const { sources = [] }: { sources?: string[] } = (await site.get(`${path}.map`)?.json()) ?? {};
      return sources.some((source) => /(^|[\\/])workshop[\\/]src[\\/]/.test(source)) ? [] : [path];
    }),
  );
  return sources.flat();
}

/** What the bundler made of the page, fitted to the oldest browsers. */
export async function finishPage(outputs: readonly Bun.BuildArtifact[]): Promise<Site> {
  const site = new Map<string, Blob>(outputs.map((output) => [normalize(output.path), output]));
  let html = withLazyScripts(
    await withStartUp((await site.get("index.html")?.text()) ?? ""),
    await playingScripts(site),
  );
  for (const [path, file] of [...site].filter(([path]) => path.endsWith(".css"))) {
    const styles = new Blob([forOldestBrowsers(await file.text())], { type: file.type });
    const url = await hashedName("styles.css", styles);
    site.delete(path);
    site.set(url, styles);
    html = html.replace(path, url);
  }
  // A script of their own, which `start-up.js` asks for only in a browser that needs it.
  const [polyfills, map] = await bundleAlone("services/polyfills.ts");
  const url = await hashedName("polyfills.js", polyfills);
  const offer = `<meta id="polyfills" name="polyfills" content="./${url}" data-for="${await polyfilled()}">`;
  html = html.replace('<script type="module"', `${offer}$&`);
  return site
    .set(url, polyfills)
    .set(`${url}.map`, map)
    .set("index.html", new Blob([html], { type: "text/html;charset=utf-8" }));
}
