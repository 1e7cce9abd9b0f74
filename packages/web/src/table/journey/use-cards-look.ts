import type { Look } from "@walkers-wake/renderer-pixi";
import { useEffect, useMemo, useState } from "preact/hooks";
import { isSparing, sparingEnded } from "../../services/first-visit.ts";
import type { Edition } from "../../services/journey/edition.ts";
import { catalogueEntry, keepJourneyOffline } from "../../services/journey/scenery.ts";
import { iconKeys, lookOf } from "../canvas/look.ts";
import { useWholeLook } from "../canvas/use-whole-look.ts";

/** Only the pictures of these cards. `useCardsLook` fetches the rest. */
export function firstCardsLook(edition: Edition, ids: readonly string[]): Promise<Look> {
  const entry = catalogueEntry(edition);
  const insets = ids.map((id) => entry.world.templates[id]?.insetKey);
  const rules = JSON.stringify(ids.map((id) => edition.atlas.templates[id]));
  const icons = iconKeys(entry.world, (name) => rules.includes(JSON.stringify(name)));
  return lookOf(entry, [entry.theme.cardfrontKey, ...insets, ...icons]);
}

interface CardsLook {
  readonly look: Look;
  /** Whether this card's picture is still on its way. */
  isAwaited(id: string): boolean;
}

/**
 * All of a Journey's pictures are over 2 MB. If they `canWait` for a newcomer's first hand, only those of the `named`
 * cards are fetched until then. `first` has those that are named at the start.
 */
export function useCardsLook(edition: Edition, first: Look, named: readonly string[], canWait: boolean): CardsLook {
  const entry = useMemo(() => catalogueEntry(edition), []);
  const [spares, setSpares] = useState(isSparing);
  useEffect(() => void sparingEnded.then(() => setSpares(false)), []);
  const whole = useWholeLook(entry, first, !(spares && canWait), false);
  const [early, setEarly] = useState({ look: first, ids: named });
  const lacking = whole === first ? named.filter((id) => !early.ids.includes(id)) : [];
  useEffect(() => {
    if (lacking.length === 0) return;
    let isWanted = true;
    const ids = [...early.ids, ...lacking];
    firstCardsLook(edition, ids).then((look) => isWanted && setEarly({ look, ids }));
    return () => {
      isWanted = false;
    };
  }, [lacking.join()]);
  useEffect(() => void (whole !== first && keepJourneyOffline(edition)), [whole]);
  return { look: whole === first ? early.look : whole, isAwaited: (id) => lacking.includes(id) };
}
