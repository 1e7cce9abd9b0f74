import { normalize } from "node:path";
import { bundleAlone, hashedName, type Site } from "./files.ts";
import { forOldestBrowsers } from "./styles.ts";

/** What the bundler made of the page, fitted to the oldest browsers. */
export async function finishPage(outputs: readonly Bun.BuildArtifact[]): Promise<Site> {
  const site = new Map<string, Blob>(outputs.map((output) => [normalize(output.path), output]));
  let html = (await site.get("index.html")?.text()) ?? "";
  for (const [path, file] of [...site].filter(([path]) => path.endsWith(".css"))) {
    const styles = new Blob([forOldestBrowsers(await file.text())], { type: file.type });
    const url = await hashedName("styles.css", styles);
    site.delete(path);
    site.set(url, styles);
    html = html.replace(path, url);
  }
  // A script of their own, because the bundler may run a shared chunk before the entry's first import.
  const polyfills = await bundleAlone("services/polyfills.ts");
  const url = await hashedName("polyfills.js", polyfills);
  html = html.replace('<script type="module"', `<script defer src="./${url}"></script>$&`);
  return site.set(url, polyfills).set("index.html", new Blob([html], { type: "text/html;charset=utf-8" }));
}
