import { realpath } from "node:fs/promises";
import { dirname, join } from "node:path";

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly dependencies?: Readonly<Record<string, string>>;
}

const OWN_SCOPE = "@walkers-wake/";
/** These run in the build, and no part of them is in the site. */
const BUILD_TOOLS = ["lightningcss"];

async function folderOf(name: string, from: string): Promise<string> {
  // An installed copy of the game has its own packages side by side, and not in node_modules.
  if (name.startsWith(OWN_SCOPE)) return join(import.meta.dir, "../..", name.slice(OWN_SCOPE.length));
  for (let folder = from; folder !== dirname(folder); folder = dirname(folder)) {
    const candidate = join(folder, "node_modules", name);
    if (await Bun.file(join(candidate, "package.json")).exists()) return realpath(candidate);
  }
  throw new Error(`${name} is not installed`);
}

/** The licence of every font and library that the site depends on, which those licences ask us to ship. */
export async function licenceNotices(): Promise<string> {
  const notices: string[] = [];
  const folders = new Set([join(import.meta.dir, "..")]);
  for (const folder of folders) {
    const { name, version, license, dependencies = {} }: Manifest = await Bun.file(join(folder, "package.json")).json();
    for (const dependency of Object.keys(dependencies))
      if (!BUILD_TOOLS.includes(dependency)) folders.add(await folderOf(dependency, folder));
    if (name.startsWith(OWN_SCOPE)) continue;
    const files = [...new Bun.Glob("{LICENSE,LICENCE,license}*").scanSync({ cwd: folder, absolute: true })].sort();
    const texts = await Promise.all(files.map((file) => Bun.file(file).text()));
    notices.push([`${name} ${version} (${license})`, ...texts].join("\n\n").trim());
  }
  return `${["Walker's Wake uses these fonts and libraries.", ...notices.sort()].join(`\n\n${"-".repeat(78)}\n\n`)}\n`;
}
