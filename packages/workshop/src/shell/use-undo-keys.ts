import { useEffect } from "preact/hooks";
import type { Draft } from "../draft/draft.ts";

/** One history serves every field, and the JSON too. Text that is not yet in the draft keeps the browser's own. */
export function useUndoKeys(draft: Draft): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      const isOwn = (event.target as Element).matches?.("dialog *, [type=search], [data-pending]");
      if (isOwn || !(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) draft.redo();
      else draft.undo();
    };
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);
}
