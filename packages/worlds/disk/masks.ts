import { existsSync } from "node:fs";
import { join } from "node:path";
import type { WorldEntry } from "../src/schema/bundle.ts";
import { homeOf } from "./shipped-worlds.ts";

/** The files of a shipped world's Mask that have been drawn, each after the path that the site knows it by. */
export function maskPictures({ id, passage }: WorldEntry): [path: string, file: string][] {
  const key = passage?.mask?.insetKey;
  if (!key) return [];
  const folder = join(homeOf(id).art, "mask");
  const pictures: [string, string][] = [
    [`journey/insets/${key}.webp`, join(folder, "portrait.webp")],
    [`journey/walker/${key.replace("journey-inset-", "")}.webp`, join(folder, "figure.webp")],
  ];
  return pictures.filter(([, file]) => existsSync(file));
}
