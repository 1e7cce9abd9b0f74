import * as z from "zod";
import type { Game } from "../services/game.ts";
import { topDialog } from "../services/input/focus.ts";
import { recall, remember, storeMemory } from "../services/route/memory.ts";
import type { Visit } from "../services/route/visit.ts";

const scrollKey = ({ id, screen }: Visit): string => `${screen} ${id} scroll`;

/**
 * Scrolls to `top` as soon as the screen is long enough, unless the player acts first. A browser's own restoring comes
 * before a screen has fetched what it shows. Returns what ends the wait, and says where the screen should be next time.
 */
function restoreScroll(top: number): () => number {
  const waiting = new AbortController();
  const observer = new ResizeObserver(() => {
    window.scrollTo(0, top);
    if (window.scrollY >= top - 1) waiting.abort();
  });
  observer.observe(document.body);
  waiting.signal.addEventListener("abort", () => observer.disconnect());
  for (const type of ["wheel", "pointerdown", "keydown"])
    window.addEventListener(type, () => waiting.abort(), { signal: waiting.signal, passive: true });
  return () => {
    const reached = waiting.signal.aborted ? window.scrollY : top;
    waiting.abort();
    return reached;
  };
}

/** Makes the browser's Back, Forward and reload do what they do on any site. */
export function followHistory(game: Game): void {
  const { navigation } = game;
  const restore = (): (() => number) => restoreScroll(recall(scrollKey(navigation.visit), z.number()) ?? 0);
  let leave = restore();
  history.scrollRestoration = "manual";
  navigation.onArrive = (left) => {
    remember(scrollKey(left), leave());
    leave = restore();
    game.say(null);
  };
  navigation.closeOverlay = () => {
    const dialog = topDialog();
    const isOverlay = dialog?.dataset.overlay !== undefined;
    if (isOverlay) dialog?.close();
    return isOverlay;
  };
  window.addEventListener("pagehide", () => {
    remember(scrollKey(navigation.visit), leave());
    storeMemory();
  });
  // A page that the browser kept whole holds the saves as they were, and a later page may have played on.
  window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
