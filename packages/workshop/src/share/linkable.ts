import { listPictures, type PackageFiles } from "@walkers-wake/worlds/package";
import type { Bytes } from "../json/text.ts";

/**
 * The keys of the pictures that a link would lose. A remix holds copies of the game's, which whoever opens the link has
 * too. `gamesOf` gives the game's picture of a key, if there is one.
 */
export async function ownPictures(
  files: PackageFiles,
  gamesOf: (key: string) => Promise<Bytes | undefined>,
): Promise<string[]> {
  const found = [...listPictures(files).paths].map(async ([key, path]) => {
    const [own, games] = [files.get(path), await gamesOf(key)];
    return games && games.length === own?.length && games.every((byte, at) => byte === own[at]) ? [] : [key];
  });
  return (await Promise.all(found)).flat();
}
