import { stampsSchema } from "@walkers-wake/engine";
import type { Pack } from "@walkers-wake/worlds/packs";
import * as z from "zod";
import { type Mod, type NewMod, PACKS_KEY } from "../mods/stored.ts";
import type { Change } from "../saves/connection.ts";

export interface InstalledPack extends Pick<Mod, "files" | "read"> {
  readonly pack: Pack;
  readonly isOn: boolean;
}

/** In the order that they are applied. */
export const listSchema = z.array(z.object({ id: z.string(), isOn: z.boolean() }));
export type List = z.output<typeof listSchema>;

const paths = z.record(z.string(), z.string());

/** Its rules are kept as they were typed, and are validated each time that they are applied. */
export const recordSchema = z.object({
  pack: stampsSchema.unwrap().element.extend({
    ...{ tagline: z.string(), extends: z.string(), pack: z.unknown(), cards: z.unknown() },
    ...{ pictures: paths, assets: paths },
  }),
  files: z.record(z.string(), z.object({ size: z.number(), type: z.string() })),
});

/** Of a pack's record or, with a path, of one of its files. */
export const keyOf = (id: string, path = ""): string => `${PACKS_KEY}${id}/${path}`;

export function storingList(list: List): Change {
  return { store: "mods", key: PACKS_KEY, value: list.length > 0 ? list : undefined };
}

export function storingPack(pack: Pack, { files, contents }: Pick<NewMod, "files" | "contents">): Change[] {
  // A view would be stored with all of the buffer that it lies in.
  const records = [
    ["", { pack, files }],
    ...[...contents].map(([path, bytes]) => [path, bytes.slice()] as const),
  ] as const;
  return records.map(([path, value]) => ({ store: "mods", key: keyOf(pack.id, path), value }));
}
