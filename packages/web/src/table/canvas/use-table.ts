import { type Look, type Playhead, Table } from "@walkers-wake/renderer-pixi";
import type { WorldEntry } from "@walkers-wake/worlds";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { keepOffline } from "../../services/offline/keep.ts";
import type { Feed } from "../../services/run/feed.ts";
import { isStill, SPEEDS, TEXT_SCALES, useSettings } from "../../services/settings.ts";
import { playSound } from "../../services/sound/sound.ts";
import { lookOf } from "./look.ts";
import type { Viewport } from "./use-viewport.ts";

export interface TableHandle {
  /** The element that the canvas goes in. */
  readonly host: RefObject<HTMLDivElement | null>;
  /** Null until the canvas is ready. */
  readonly table: Table | null;
  readonly playhead: Playhead;
  /** The first look, until the whole one has come. */
  readonly look: Look;
}

/** How long to wait before asking again for pictures that did not come, in milliseconds. */
const RETRY = 5000;

/** Fetches the rest of the art once the table is up. Drawing with it would cut an animation short, so that waits. */
function useWholeLook(entry: WorldEntry, first: Look, isUp: boolean, isPlaying: boolean): Look {
  const [whole, setWhole] = useState<Look | null>(null);
  const [failures, setFailures] = useState(0);
  const shown = useRef(first);
  useEffect(() => {
    if (!isUp) return;
    const timer = setTimeout(
      () =>
        lookOf(entry).then(
          (look) => {
            setWhole(look);
            keepOffline(entry);
          },
          () => setFailures(failures + 1),
        ),
      RETRY * failures,
    );
    return () => clearTimeout(timer);
  }, [isUp, failures]);
  if (whole && !isPlaying) shown.current = whole;
  return shown.current;
}

/** Keeps a canvas in step with a run or a replay, with a window, and with the settings. */
export function useTable(
  feed: Feed,
  entry: WorldEntry,
  firstLook: Look,
  viewport: Viewport,
  worldName = entry.meta.name,
): TableHandle {
  const host = useRef<HTMLDivElement>(null);
  const settings = useSettings();
  const textScale = TEXT_SCALES[settings.textSize];
  const speed = isStill(settings) ? SPEEDS.instant : SPEEDS[settings.speed];
  const [table, setTable] = useState<Table | null>(null);
  const [playhead, onPlayhead] = useState<Playhead>({ isPlaying: true, slots: new Map() });

  const look = useWholeLook(entry, firstLook, table !== null, playhead.isPlaying);

  useEffect(() => {
    const options = { worldName, view: feed.start.view, ...viewport, onPlayhead, onEvent: playSound };
    const created = Table.create({ look: { ...look, textScale }, ...options });
    created.then(setTable);
    return () => void created.then((made) => made.destroy());
  }, []);

  useLayoutEffect(() => {
    if (!table) return;
    table.speed = speed;
    table.look = { ...look, textScale };
    table.resize(viewport.screen, viewport.ratio);
  }, [table, viewport, speed, textScale, look]);

  useLayoutEffect(() => {
    if (!table) return;
    host.current?.append(table.canvas);
    const { view: first, events: opening } = feed.start;
    table.show(first);
    table.play(opening);
    return feed.subscribe((view, events) => (events ? table.play(events) : table.show(view, true)));
  }, [table]);

  return { host, table, playhead, look };
}
