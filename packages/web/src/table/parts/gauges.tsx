import type { PlayerView } from "@walkers-wake/engine";
import { type GaugeName, type Layout, readGauge } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { place } from "./place.tsx";

const MEANINGS: Readonly<Record<GaugeName, string>> = {
  hp: "At 0, the run is lost.",
  energy: "Pays for cards. You gain 1 a turn, and keep what you do not spend.",
  heat: "Spent by cards that thaw frozen ones. It never fades.",
  light: "Shows concealed hazards. It falls by 1 a turn.",
  brace: "Each charge absorbs one snatch.",
  snatch: "Each destroys a random card of your next hand, unless Brace absorbs it.",
};

/** The gauges in words, over the ones on the canvas. */
export function Gauges({
  view,
  layout,
  onPoint,
}: {
  view: PlayerView;
  layout: Layout;
  onPoint?(meaning: string | null): void;
}): JSX.Element {
  return (
    <section aria-label="Resources">
      {[...layout.gauges].map(([name, rect]) => {
        const reading = readGauge(name, view);
        if (!reading) return null;
        const label = `${reading.label} ${reading.value}${reading.max ? ` of ${reading.max}` : ""}`;
        return (
          <div
            key={name}
            class="gauge"
            role="img"
            aria-label={label}
            title={onPoint ? undefined : MEANINGS[name]}
            aria-description={MEANINGS[name]}
            onPointerEnter={() => onPoint?.(`${reading.label}: ${MEANINGS[name]}`)}
            onPointerLeave={({ pointerType }) => pointerType === "touch" || onPoint?.(null)}
            style={place(rect)}
          />
        );
      })}
    </section>
  );
}
