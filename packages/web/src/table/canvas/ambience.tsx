import { type PlayerView, Random, seedStream } from "@walkers-wake/engine";
import { intrusionOf, type Look } from "@walkers-wake/renderer-pixi";
import type { VisualTheme } from "@walkers-wake/worlds";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { isStill, useSettings } from "../../services/settings.ts";
import { setMusic } from "../../services/sound/sound.ts";

function motes({ count, size, seconds }: VisualTheme["weather"]): JSX.Element[] {
  const random = new Random(seedStream("", "weather"));
  const share = (): number => random.below(1000) / 1000;
  return Array.from({ length: count }, (_, index) => {
    const nearness = 0.5 + share();
    const style = {
      left: `${100 * share()}%`,
      width: `${2 * size * nearness}px`,
      opacity: 0.45 * nearness,
      animationDuration: `${(1.5 * seconds) / nearness}s`,
      animationDelay: `${-3 * seconds * share()}s`,
    };
    return <i key={index} style={style} />;
  });
}

/** A world's weather and music, which rise with the danger. The weather is CSS, so it costs the canvas no frames. */
export function Ambience({ look, view }: { look: Look; view: PlayerView }): JSX.Element {
  return <Atmosphere theme={look.theme} danger={intrusionOf(look, view)} isOver={view.status !== "playing"} />;
}

/** `danger` is from 0 to 1. */
export function Atmosphere({
  theme,
  danger,
  isOver,
}: {
  theme: VisualTheme;
  danger: number;
  isOver?: boolean;
}): JSX.Element | null {
  const { weather, music } = theme;
  const all = useMemo(() => motes(weather), [weather]);
  useEffect(() => setMusic(isOver ? null : music, danger), [music, danger, isOver]);
  // At once, so that it cannot silence the screen that follows.
  useLayoutEffect(() => () => setMusic(null), []);
  if (isStill(useSettings())) return null;
  return (
    <div class="weather" aria-hidden="true" style={{ color: weather.color, rotate: `${weather.heading}deg` }}>
      {all.slice(0, Math.ceil(all.length * (0.25 + 0.75 * danger)))}
    </div>
  );
}
