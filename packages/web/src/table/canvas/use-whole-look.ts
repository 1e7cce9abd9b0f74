import type { Look } from "@walkers-wake/renderer-pixi";
import { useEffect, useRef, useState } from "preact/hooks";
import { stopSparing } from "../../services/first-visit.ts";
import { keepOffline } from "../../services/offline/keep.ts";
import type { TableEntry } from "../../services/pictures.ts";
import { lookOf } from "./look.ts";

/** In milliseconds: each try for pictures that did not come waits this much longer than the last, up to a limit. */
const [RETRY, LONGEST_RETRY] = [5000, 60_000];

/** Fetches the rest of the art once the table is up. Drawing with it would cut an animation short, so that waits. */
export function useWholeLook(entry: TableEntry, first: Look, isUp: boolean, isPlaying: boolean): Look {
  const [whole, setWhole] = useState<Look | null>(null);
  const [tries, setTries] = useState(0);
  const shown = useRef(first);
  useEffect(() => {
    if (!isUp || whole?.missing.length === 0) return;
    const waiting = new AbortController();
    const fetchArt = async (): Promise<void> => {
      stopSparing();
      const look = await lookOf(entry);
      if (!whole || look.missing.length < whole.missing.length) {
        setWhole(look);
        // A Journey keeps all of its worlds itself.
        if (!entry.borrowed) keepOffline(entry);
      }
      setTries(tries + 1);
    };
    const timer = setTimeout(fetchArt, Math.min(LONGEST_RETRY, RETRY * tries));
    window.addEventListener("online", fetchArt, { signal: waiting.signal });
    return () => {
      clearTimeout(timer);
      waiting.abort();
    };
  }, [isUp, tries]);
  if (whole && !isPlaying) shown.current = whole;
  return shown.current;
}
