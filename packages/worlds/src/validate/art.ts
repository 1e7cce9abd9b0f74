import { baseOf, errorAt, type Path, type Reason, warningAt } from "@walkers-wake/engine";
import { OF_FILES } from "../messages/files.ts";
import type { BundlePart, BundleProblem, WorldEntry } from "../schema/bundle.ts";
import { JOURNEYS_OWN, SHARED_ASSETS, SHARED_TEMPLATES } from "../shared/index.ts";

const THEME_KEYS = ["backdropKey", "overlayKey", "cardfrontKey"] as const;

interface Slot {
  readonly part: BundlePart;
  readonly path: Path;
  readonly key: string | undefined;
}

/** `key` is that of a picture that is missing. */
type ArtProblem = BundleProblem & { readonly key?: string };

function slotsOf({ world, theme }: WorldEntry): Slot[] {
  const cards = Object.entries(world.templates).flatMap(([id, { insetKey: key }]): Slot[] => {
    const base = baseOf(world, id);
    if (Object.hasOwn(SHARED_TEMPLATES, id)) return [];
    if (base === undefined) return [{ part: "cards", path: ["cardTemplates", id, "insetKey"], key }];
    // An upgrade shows its card's picture, unless it names another.
    const isOwn = key !== world.templates[base]?.insetKey;
    return isOwn ? [{ part: "cards", path: ["cardTemplates", base, "upgrade", "insetKey"], key }] : [];
  });
  return [...THEME_KEYS.map((field): Slot => ({ part: "theme", path: [field], key: theme[field] })), ...cards];
}

function passageSlots({ passage: { memories = {}, mask } = {} }: WorldEntry): Slot[] {
  const slot = (path: Path, key: string | undefined): Slot => ({ part: "journey", path: [...path, "insetKey"], key });
  return [
    ...Object.entries(memories).map(([id, { insetKey }]) => slot(["memories", id], insetKey)),
    ...(mask ? [slot(["mask"], mask.insetKey)] : []),
  ];
}

export function missingPicture(key: string): Reason {
  return [OF_FILES.missingPicture(key), ["missingPicture", key]];
}

function whyMissing({ assets }: WorldEntry, key: string | undefined): Reason | null {
  if (key === undefined) return [OF_FILES.noPicture, ["noPicture"]];
  if (Object.hasOwn(assets, key) || Object.hasOwn(SHARED_ASSETS, key)) return null;
  return missingPicture(key);
}

/** For a shipped world: every card and every part of the theme has a picture of its own, and its file exists. */
export function checkArt(entry: WorldEntry, exists: (path: string) => boolean): ArtProblem[] {
  const used = new Set(Object.keys(SHARED_ASSETS));
  const whyNot = (key: string): Reason | null => {
    if (used.has(key)) return [OF_FILES.pictureReused(key)];
    used.add(key);
    const path = entry.assets[key] as string;
    return exists(path) ? null : [OF_FILES.missingAsset(path)];
  };
  return slotsOf(entry).flatMap(({ part, path, key }) => {
    const why = whyMissing(entry, key) ?? whyNot(key as string);
    return why ? [{ ...errorAt(path, ...why), part, key }] : [];
  });
}

/** For a mod, which plays without them: the pictures that it lacks. */
export function findMissingArt(entry: WorldEntry): ArtProblem[] {
  const own = slotsOf(entry);
  // A picture that a card lacks too is asked for once.
  const more = passageSlots(entry).filter(
    ({ key }) => !JOURNEYS_OWN.has(key ?? "") && !(key && own.some((slot) => slot.key === key)),
  );
  return [...own, ...more].flatMap(({ part, path, key }) => {
    const why = whyMissing(entry, key);
    return why ? [{ ...warningAt(path, ...why), part, key }] : [];
  });
}
