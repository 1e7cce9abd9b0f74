import { installPackages, type Machine } from "./machine.ts";

interface Whereabouts extends Machine {
  /** The value of `CHROMIUM_PATH`. */
  readonly setting: string | undefined;
  /** Where Playwright keeps its own download. */
  readonly downloadPath: string;
}

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export class NoChromium extends Error {}

/** The program, and Debian's package of it. The shell has no browser window to build, so it runs tests far faster. */
export type Build = "chromium" | "chromium-headless-shell";

/** The setting, then PATH, then Playwright's download, then Debian's package. Any build will do if it is there. */
export async function findChromium(machine: Whereabouts, build: Build = "chromium"): Promise<string> {
  const { setting, isRoot, downloadPath, which, run } = machine;
  if (setting) {
    const chosen = which(setting);
    if (!chosen) throw new NoChromium(`CHROMIUM_PATH is "${setting}", which is not a program.`);
    return chosen;
  }
  const installed = (): string | null => [build, ...NAMES, downloadPath].map(which).find(Boolean) ?? null;
  // A downloaded browser needs system libraries, which only root can add.
  const download = [
    "bun",
    "x",
    "playwright",
    "install",
    "chromium",
    "--no-shell",
    ...(isRoot && which("apt-get") ? ["--with-deps"] : []),
  ];
  if (!installed()) await run(download);
  if (!installed()) await installPackages(machine, [build]);
  const found = installed();
  if (found) return found;
  throw new NoChromium(
    "The browser tests need Chromium, and none could be found or installed. " +
      `Install it (on Debian: sudo apt-get install ${build}), or set CHROMIUM_PATH to a Chromium or Chrome program.`,
  );
}
