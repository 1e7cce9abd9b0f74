import type { Site } from "./files.ts";

/** Answers that change from one request to the next, by path. */
export type Routes = Record<string, (request: Request, server: Bun.Server<undefined>) => Response>;

/** Serves a site to this computer alone. */
export function serveSite(site: Site, port: number, routes: Routes = {}): Bun.Server<undefined> {
  return Bun.serve({
    hostname: "127.0.0.1",
    port,
    routes,
    fetch(request) {
      const file = site.get(new URL(request.url).pathname.slice(1).replace(/(^|\/)$/, "$1index.html"));
      return file
        ? new Response(file, { headers: { "Content-Type": file.type } })
        : new Response("Not found", { status: 404 });
    },
  });
}
