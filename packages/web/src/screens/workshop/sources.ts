import type { Source } from "@walkers-wake/workshop";
import type { PackageFiles } from "@walkers-wake/worlds/package";
import type { Game } from "../../services/game.ts";
import { readWhole } from "../../services/mods/stored.ts";
import { worldPoster } from "../../services/pictures.ts";

/** A package as the site has it: the text of each file, or the address of each picture. */
export interface Served {
  readonly texts: Readonly<Record<string, string>>;
  readonly pictures: Readonly<Record<string, string>>;
}

async function get(url: string): Promise<Response> {
  const response = await fetch(url).catch(() => null);
  if (!response?.ok) throw new Error("That world could not be fetched. Check your connection.");
  return response;
}

/** `name` is a shipped world's id or, for the small world, empty. */
export async function fetchSource(name: string): Promise<PackageFiles> {
  const { texts, pictures }: Served = await (await get(WORKSHOP_URLS.sources[name] as string)).json();
  const fetched = Object.entries(pictures).map(
    async ([path, url]) => [path, new Uint8Array(await (await get(url)).arrayBuffer())] as const,
  );
  const written = Object.entries(texts).map(([path, text]) => [path, new TextEncoder().encode(text)] as const);
  return new Map([...written, ...(await Promise.all(fetched))]);
}

export function sourcesOf({ registry, saves }: Game): Source[] {
  return [...registry.values()].flatMap((entry) => {
    const { id, meta } = entry;
    const mod = saves.mods.find(id);
    const files = async (): Promise<PackageFiles> => (mod ? (await readWhole(mod)).contents : fetchSource(id));
    const source = { id, name: meta.name, tagline: meta.tagline, poster: worldPoster(entry), files };
    return mod || Object.hasOwn(WORKSHOP_URLS.sources, id) ? [source] : [];
  });
}
