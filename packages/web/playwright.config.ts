import { defineConfig } from "@playwright/test";

const port = process.env.WAKE_TEST_PORT;
const root = `http://127.0.0.1:${port}/games/walkers-wake/`;

export default defineConfig({
  testDir: "e2e",
  testMatch: "**/*.e2e.ts",
  outputDir: "../../test-results",
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 15_000 },
  webServer: { command: "bun e2e/serve.ts", url: root },
  use: {
    baseURL: root,
    viewport: { width: 1280, height: 720 },
    actionTimeout: 20_000,
    // The game follows this setting, so tests wait on state and not on animation.
    contextOptions: { reducedMotion: "reduce" },
    // Otherwise Play leads to the lesson, and the menus say that this browser may clear the save.
    storageState: {
      cookies: [],
      origins: [
        {
          origin: new URL(root).origin,
          localStorage: [
            { name: "walkers-wake-settings", value: '{"taught":true}' },
            { name: "walkers-wake-told-persistence", value: "yes" },
          ],
        },
      ],
    },
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
  // Software WebGL is slow, so most tests use Pixi's canvas renderer, as a browser without WebGL does.
  projects: [
    { name: "canvas", grepInvert: /@webgl/, args: ["--disable-3d-apis"] },
    { name: "webgl", grep: /@webgl/, args: [] },
  ].map(({ args, ...project }) => ({
    ...project,
    use: { launchOptions: { executablePath: process.env.CHROMIUM_PATH, args } },
  })),
});
