import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useHost } from "./host.ts";

export interface Place {
  readonly panel: string | null;
  readonly item: string | undefined;
}

/** Where the editor is, which follows the browser's Back. `last` has the item that each panel had open. */
export function usePlace(): { at: Place; setAt(place: Place): void; last: Map<string, string | undefined> } {
  const { query } = useHost();
  const arrival = { panel: query.get("panel"), item: query.get("item") ?? undefined };
  const [at, setAt] = useState<Place>(arrival);
  useLayoutEffect(() => setAt(arrival), [String(query)]);
  return { at, setAt, last: useRef(new Map()).current };
}
