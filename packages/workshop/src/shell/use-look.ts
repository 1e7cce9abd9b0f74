import { rememberedFor } from "@walkers-wake/engine";
import type { Look } from "@walkers-wake/renderer-pixi";
import { foldName, themeSchema, type VisualTheme } from "@walkers-wake/worlds";
import { describePicture, listPictures, type PackageFiles } from "@walkers-wake/worlds/package";
import type { CSSProperties } from "preact";
import { useEffect, useMemo, useReducer, useState } from "preact/hooks";
import starterTheme from "../../../worlds/template/theme.json";
import type { Draft } from "../draft/draft.ts";
import { dataOf, THEME } from "../draft/files.ts";
import { withValue } from "../json/paths.ts";
import type { Bytes } from "../json/text.ts";
import { useHost } from "./host.ts";

const PLAIN = themeSchema.parse(withValue(starterTheme, ["$schema"], undefined));
const readTheme = rememberedFor(
  (data: object): VisualTheme => themeSchema.safeParse(withValue(data, ["$schema"], undefined)).data ?? PLAIN,
);

/** Its theme or, while that has an error, a plain one. */
function themeOf({ files }: Draft): VisualTheme {
  const data = dataOf(files, THEME);
  return typeof data === "object" && data !== null ? readTheme(data) : PLAIN;
}

/** Only the glow behind the card takes the world's colours, so that no theme can make the forms unreadable. */
export function themeStyle(draft: Draft): CSSProperties {
  return { "--hue": themeOf(draft).intrusionHue };
}

const revoker = new FinalizationRegistry<string>((url) => URL.revokeObjectURL(url));

/** The paths of a draft's pictures, by key. */
export const picturesOf = rememberedFor((files: PackageFiles): Map<string, string> => listPictures(files).paths);

const urlOf = rememberedFor((bytes: Bytes): string | undefined => {
  const type = describePicture(bytes)?.mediaType;
  const url = type && URL.createObjectURL(new Blob([bytes], { type }));
  if (url) revoker.register(bytes, url);
  return url;
});

/** An address for one of a draft's own pictures, if it has that one. */
export function pictureUrl(files: PackageFiles, key: unknown): string | undefined {
  const bytes = files.get(picturesOf(files).get(foldName(String(key))) ?? "");
  return bytes && urlOf(bytes);
}

/** All that it takes to paint one card of a draft as it stands. Null until the type and the icons have come. */
export function useLook(draft: Draft, insetKeys: readonly (string | undefined)[], world = draft.sketch): Look | null {
  const host = useHost();
  const theme = themeOf(draft);
  const [base, setBase] = useState<Look | null>(null);
  const [loads, noteLoad] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    let isWanted = true;
    host.lookOf({ ...world, templates: {} }, theme).then((look) => isWanted && setBase(look));
    return () => {
      isWanted = false;
    };
  }, [theme]);
  const wanted = [theme.cardfrontKey, ...insetKeys].map(
    (key) => [key, pictureUrl(draft.files, key) ?? host.gallery.get(key ?? "")?.url] as const,
  );
  const images = useMemo(
    () =>
      new Map(
        wanted.map(([key, src]) => [
          key,
          src ? Object.assign(new Image(), { onload: () => noteLoad(), src }) : undefined,
        ]),
      ),
    [String(wanted)],
  );
  return useMemo(() => {
    const own = (key: string | undefined): HTMLImageElement | undefined =>
      images.get(key)?.naturalWidth ? images.get(key) : undefined;
    return base && host.withDrawnInsets({ ...base, world, picture: (key) => own(key) ?? base.picture(key) });
  }, [base, world, images, loads]);
}
