import type { PlayerView } from "@walkers-wake/engine";
import { fightOf, type Layout, type Look } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { type Drawn, useDrawn } from "../canvas/drawn.ts";
import { place } from "./place.tsx";

interface BossBarProps {
  readonly look: Look;
  readonly view: PlayerView;
  readonly layout: Layout;
  /** A new phase has no bar until the canvas has dealt its card. */
  readonly drawn: Drawn;
}

/** How far a boss is from being cleared. */
export function BossBar({ look, view, layout, drawn }: BossBarProps): JSX.Element | null {
  const slots = useDrawn(drawn);
  const [boss, rect] = [fightOf(look, view)?.boss, layout.arena?.bar];
  if (!boss || !rect || !slots.has(boss.card.id)) return null;
  const { progress, cost } = boss;
  return (
    <div class="boss" style={place(rect)}>
      <p class="boss-meter" style={{ "--left": 1 - Math.min(1, progress / cost) }}>
        <span class="boss-words">
          {progress}/{cost} · {Math.max(0, cost - progress)} to go
        </span>
      </p>
    </div>
  );
}
