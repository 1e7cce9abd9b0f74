import { errorAt } from "@walkers-wake/engine";
import type { BundleProblem, WorldEntry } from "../schema/bundle.ts";
import { SHARED_ASSETS, SHARED_TEMPLATES } from "../shared/index.ts";
import { inPart } from "./bundle.ts";

const THEME_KEYS = ["backdropKey", "overlayKey", "cardfrontKey"] as const;

/** Every card and every part of the theme has a picture of its own, and its file exists. */
export function checkArt({ world, theme, assets }: WorldEntry, exists: (path: string) => boolean): BundleProblem[] {
  const used = new Set(Object.keys(SHARED_ASSETS));
  const whyNot = (key: string | undefined): string[] => {
    if (key === undefined) return ["There is no insetKey, so this card has no picture"];
    if (used.has(key)) return [`The picture "${key}" is already used`];
    used.add(key);
    return exists(assets[key] ?? "") ? [] : [`The picture ${assets[key]} is missing`];
  };
  const themed = THEME_KEYS.flatMap((field) => whyNot(theme[field]).map((message) => errorAt([field], message)));
  const insets = Object.entries(world.templates)
    .filter(([id]) => !Object.hasOwn(SHARED_TEMPLATES, id))
    .flatMap(([id, { insetKey }]) =>
      whyNot(insetKey).map((message) => errorAt(["cardTemplates", id, "insetKey"], message)),
    );
  return [...inPart("theme", themed), ...inPart("cards", insets)];
}
