import { bundleAlone, isSourceMap, type Site } from "./files.ts";

const MANIFEST = {
  name: "Walker's Wake",
  description: "A roguelite deckbuilder. The Walker passes through an ordinary place, and it breaks.",
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: "#0a121d",
  theme_color: "#0a121d",
  icons: ["any", "maskable"].map((purpose) => ({ src: "app-icon.png", sizes: "512x512", type: "image/png", purpose })),
};

/** The page's bundler would rename these files, so they are linked after it has run. */
const LINKS = '<link rel="manifest" href="app.webmanifest"><link rel="apple-touch-icon" href="app-icon.png">';

/** The site as an app that installs and plays offline. `worldArt` is cached world by world, and all else at once. */
export async function withOffline(
  plain: Site,
  icon: Blob,
  worldArt: Readonly<Record<string, readonly string[]>>,
): Promise<Site> {
  const page = (await plain.get("index.html")?.text()) ?? "";
  const site = new Map([
    ...plain,
    ["index.html", new Blob([page.replace("</head>", `${LINKS}</head>`)], { type: "text/html;charset=utf-8" })],
    ["app.webmanifest", new Blob([JSON.stringify(MANIFEST)], { type: "application/manifest+json" })],
    ["app-icon.png", icon],
  ]);
  const later = new Set(Object.values(worldArt).flat());
  const shell = await Promise.all(
    [...site]
      .filter(([url]) => !later.has(url) && !isSourceMap(url))
      .map(async ([url, file]) => ({
        url,
        // A file that is named by its content needs no revision, and can then be taken from the browser's own cache.
        revision:
          /-\w+\.\w+$/.test(url) && url !== "app-icon.png" ? null : String(Bun.hash.crc32(await file.arrayBuffer())),
      })),
  );
  const define = { SHELL: JSON.stringify(shell), WORLD_ART: JSON.stringify(worldArt) };
  const [worker, map] = await bundleAlone("services/offline/service-worker.ts", define);
  return site.set("sw.js", worker).set("sw.js.map", map);
}
