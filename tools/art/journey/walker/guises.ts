import { join } from "node:path";
import { defaultOf, filesIn } from "../../artwork";
import type { Guise } from "./guise";

export const GUISE_FILES = filesIn(join(import.meta.dir, "../.."), "**/mask-of-*.ts");

/** Every Mask, by the name of its file, so a world's Mask joins by lying in the world's folder. */
export const GUISES: Record<string, Guise> = Object.fromEntries(
  await Promise.all([...GUISE_FILES].map(async ([name, file]) => [name, await defaultOf<Guise>(file)])),
);
