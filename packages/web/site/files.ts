import { join, parse } from "node:path";

/** The files of the static site, by their path inside it. */
export type Site = ReadonlyMap<string, Blob>;

export const SOURCE = join(import.meta.dir, "../src");

/** A file that is named by its content can be cached for ever. */
export async function hashedName(path: string, file: Blob): Promise<string> {
  const { name, ext } = parse(path);
  return `${name}-${Bun.hash.crc32(await file.arrayBuffer()).toString(36)}${ext}`;
}

/** A script that needs no other, for a worker or a plain script tag. The page's bundler follows neither. */
export async function bundleAlone(
  path: string,
  define: Record<string, string> = {},
): Promise<[script: Blob, map: Blob]> {
  const { outputs } = await Bun.build({
    entrypoints: [join(SOURCE, path)],
    minify: true,
    sourcemap: "external",
    format: "iife",
    define: { ...define, "process.env.NODE_ENV": '"production"' },
  });
  return [outputs[0] as Blob, outputs[1] as Blob];
}

export function isSourceMap(path: string): boolean {
  return path.endsWith(".map");
}
