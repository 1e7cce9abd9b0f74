import { type Look, type Playhead, Table } from "@walkers-wake/renderer-pixi";
import type { WorldEntry } from "@walkers-wake/worlds";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Feed } from "../../services/run/feed.ts";
import { Refused } from "../../services/saves/refused.ts";
import { isStill, SPEEDS, TEXT_SCALES, useSettings } from "../../services/settings.ts";
import { playSound } from "../../services/sound/sound.ts";
import { Drawn } from "./drawn.ts";
import type { Viewport } from "./use-viewport.ts";
import { useWholeLook } from "./use-whole-look.ts";

interface TableHandle {
  /** The element that the canvas goes in. */
  readonly host: RefObject<HTMLDivElement | null>;
  /** Null until the canvas is ready. */
  readonly table: Table | null;
  /** Whether the canvas still has events to play. */
  readonly isPlaying: boolean;
  /** Whether the turn's hand has yet to be shown. */
  readonly isDealing: boolean;
  readonly drawn: Drawn;
  /** The first look, until the whole one has come. */
  readonly look: Look;
}

/** Keeps a canvas in step with a run or a replay, with a window, and with the settings. Throws if it cannot draw. */
export function useTable(
  feed: Feed,
  entry: WorldEntry,
  firstLook: Look,
  viewport: Viewport,
  worldName = `${entry.world.packs ? "Modded · " : ""}${entry.meta.name}`,
): TableHandle {
  const host = useRef<HTMLDivElement>(null);
  const settings = useSettings();
  const textScale = TEXT_SCALES[settings.textSize];
  const speed = isStill(settings) ? SPEEDS.instant : SPEEDS[settings.speed];
  const [table, setTable] = useState<Table | null>(null);
  const [isPlaying, setPlaying] = useState(true);
  const [isDealing, setDealing] = useState(true);
  const [drawn] = useState(() => new Drawn());
  const [failure, setFailure] = useState<Refused | null>(null);

  const look = useWholeLook(entry, firstLook, table !== null, isPlaying);

  useEffect(() => {
    const onFailure = (cause: unknown): void =>
      setFailure(new Refused("The table could not be loaded. Check your connection.", { cause }));
    const onPlayhead = (playhead: Playhead): void => {
      setPlaying(playhead.isPlaying);
      setDealing(playhead.isDealing);
      drawn.set(playhead.slots);
    };
    const options = { worldName, view: feed.start.view, ...viewport, onPlayhead, onEvent: playSound, onFailure };
    const created = Table.create({ look: { ...look, textScale }, ...options });
    created.then(setTable, onFailure);
    return () => void created.then((made) => made.destroy(), onFailure);
  }, []);

  useLayoutEffect(() => {
    if (!table) return;
    table.speed = speed;
    table.look = { ...look, textScale };
    table.resize(viewport.screen, viewport.ratio);
  }, [table, viewport, speed, textScale, look]);

  useLayoutEffect(() => {
    if (!table) return;
    host.current?.append(table.canvas, table.overlay);
    const { view: first, events: opening } = feed.start;
    table.show(first);
    table.play(opening);
    return feed.subscribe((view, events) => (events ? table.play(events) : table.show(view, true)));
  }, [table]);

  if (failure) throw failure;
  return { host, table, isPlaying, isDealing, drawn, look };
}
