import { deepFreeze } from "@walkers-wake/engine";
import { own } from "@walkers-wake/progression";
import { isLentKey } from "../packs/keys.ts";
import type { WorldEntry } from "../schema/bundle.ts";
import { SHARED_ASSETS } from "../shared/index.ts";
import { versionOf } from "./version.ts";

/**
 * An old version's rules under today's name, theme and pictures, since only today's pictures are there to be shown.
 * A card takes the picture of today's card of its name or, if there is none, today's picture with its key.
 */
export function withLookOf(today: WorldEntry, old: WorldEntry): WorldEntry {
  const { theme } = today;
  const pathOf = (key = ""): string | undefined => own(today.assets, key) ?? own(SHARED_ASSETS, key);
  const insets = Object.entries(old.world.templates).flatMap(([id, { insetKey }]) =>
    insetKey && !isLentKey(insetKey) && !own(SHARED_ASSETS, insetKey)
      ? [[insetKey, pathOf(own(today.world.templates, id)?.insetKey) ?? pathOf(insetKey)]]
      : [],
  );
  const scenery = [theme.backdropKey, theme.overlayKey, theme.cardfrontKey].map((key) => [key, own(today.assets, key)]);
  return deepFreeze({
    ...old,
    origin: versionOf(old),
    meta: { ...old.meta, name: today.meta.name },
    theme,
    assets: Object.fromEntries([...insets, ...scenery].filter(([, path]) => path)),
  });
}
