import type { Site } from "./build.ts";

/** Serves a site to this computer alone. */
export function serveSite(site: Site, port: number): Bun.Server<undefined> {
  return Bun.serve({
    hostname: "127.0.0.1",
    port,
    fetch(request) {
      const file = site.get(new URL(request.url).pathname.slice(1).replace(/(^|\/)$/, "$1index.html"));
      return file
        ? new Response(file, { headers: { "Content-Type": file.type } })
        : new Response("Not found", { status: 404 });
    },
  });
}
