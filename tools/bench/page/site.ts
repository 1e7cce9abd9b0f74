import { join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "@playwright/test";
import { $ } from "bun";

/** A checkout's dist/, gzipped as a static host would send it. */
async function serve(dist: string): Promise<Bun.Server<undefined>> {
  const routes: Record<string, Response> = {};
  for (const path of new Bun.Glob("**/*").scanSync(dist)) {
    const file = Bun.file(join(dist, path));
    const headers = { "Content-Type": file.type, "Content-Encoding": "gzip" };
    routes[path === "index.html" ? "/" : `/${path}`] = new Response(Bun.gzipSync(await file.bytes()), { headers });
  }
  return Bun.serve({ hostname: "127.0.0.1", port: 0, routes });
}

/** A fresh build of a checkout's site in Chromium, with a cold cache and an empty profile for each measure. */
export class Site {
  private constructor(
    readonly browser: Browser,
    private readonly server: Bun.Server<undefined>,
  ) {}

  static async open(root: string, executablePath: string, args: string[] = []): Promise<Site> {
    await $`${process.execPath} run build`.cwd(root).quiet();
    return new Site(await chromium.launch({ executablePath, args }), await serve(join(root, "dist")));
  }

  async withPage<T>(options: BrowserContextOptions, use: (page: Page) => Promise<T>): Promise<T> {
    const baseURL = this.server.url.href;
    const context = await this.browser.newContext({ baseURL, serviceWorkers: "block", ...options });
    await context.addInitScript(() => {
      localStorage.setItem("walkers-wake-settings", '{"taught":true}');
      localStorage.setItem("walkers-wake-told-persistence", "yes");
    });
    try {
      return await use(await context.newPage());
    } finally {
      await context.close();
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.browser.close();
    await this.server.stop(true);
  }
}
