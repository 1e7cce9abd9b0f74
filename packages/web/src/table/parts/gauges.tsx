import { defineCounter, type PlayerView, resourceOf, type World } from "@walkers-wake/engine";
import { type Layout, readGauge } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { place } from "./place.tsx";

/** The gauges in words, over the ones on the canvas. */
export function Gauges({
  world,
  view,
  layout,
  onPoint,
}: {
  world: World;
  view: PlayerView;
  layout: Layout;
  onPoint?(meaning: string | null): void;
}): JSX.Element {
  return (
    <section aria-label="Resources">
      {[...layout.gauges].map(([name, rect]) => {
        const resource = resourceOf(world, name);
        const reading = readGauge(resource, view);
        if (!reading) return null;
        const [[, meaning] = ["", resource.help]] = resource.field ? [] : defineCounter(world, name);
        const label = `${reading.label} ${reading.value}${reading.max ? ` of ${reading.max}` : ""}`;
        return (
          <div
            key={name}
            class="gauge"
            role="img"
            aria-label={label}
            title={onPoint ? undefined : meaning}
            aria-description={meaning}
            onPointerEnter={() => onPoint?.(`${reading.label}: ${meaning}`)}
            onPointerLeave={({ pointerType }) => pointerType === "touch" || onPoint?.(null)}
            style={place(rect)}
          />
        );
      })}
    </section>
  );
}
