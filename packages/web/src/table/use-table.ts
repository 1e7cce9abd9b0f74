import { type Look, type Playhead, Table } from "@walkers-wake/renderer-pixi";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Feed } from "../run/feed.ts";
import { isStill, SPEEDS, TEXT_SCALES, useSettings } from "../settings/settings.ts";
import { playSound } from "../sound/sound.ts";
import type { Viewport } from "./use-viewport.ts";

export interface TableHandle {
  /** The element that the canvas goes in. */
  readonly host: RefObject<HTMLDivElement | null>;
  /** Null until the canvas is ready. */
  readonly table: Table | null;
  readonly playhead: Playhead;
}

/** Keeps a canvas in step with a run or a replay, with a window, and with the settings. */
export function useTable(feed: Feed, look: Look, worldName: string, viewport: Viewport): TableHandle {
  const host = useRef<HTMLDivElement>(null);
  const settings = useSettings();
  const textScale = TEXT_SCALES[settings.textSize];
  const speed = isStill(settings) ? SPEEDS.instant : SPEEDS[settings.speed];
  const [table, setTable] = useState<Table | null>(null);
  const [playhead, onPlayhead] = useState<Playhead>({ isPlaying: true, slots: new Map() });

  useEffect(() => {
    const options = { worldName, view: feed.start.view, ...viewport, onPlayhead, onEvent: playSound };
    const created = Table.create({ look, ...options });
    created.then(setTable);
    return () => void created.then((made) => made.destroy());
  }, []);

  useLayoutEffect(() => {
    if (!table) return;
    table.speed = speed;
    table.textScale = textScale;
    table.resize(viewport.screen, viewport.ratio);
  }, [table, viewport, speed, textScale]);

  useLayoutEffect(() => {
    if (!table) return;
    host.current?.append(table.canvas);
    const { view: first, events: opening } = feed.start;
    table.show(first);
    table.play(opening);
    return feed.subscribe((view, events) => (events ? table.play(events) : table.show(view, true)));
  }, [table]);

  return { host, table, playhead };
}
