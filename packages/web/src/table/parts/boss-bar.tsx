import type { PlayerView } from "@walkers-wake/engine";
import { faceNow, fightOf, type Layout, type Look, type Playhead } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { Sentences } from "../../ui/rich-text.tsx";
import { place } from "./place.tsx";

interface BossBarProps {
  readonly look: Look;
  readonly view: PlayerView;
  readonly layout: Layout;
  /** A new phase has no bar until the canvas has dealt its card. */
  readonly drawn: Playhead["slots"];
}

/** How far a boss is from being cleared and, on a wide table, what it will do as this turn ends. */
export function BossBar({ look, view, layout, drawn }: BossBarProps): JSX.Element | null {
  const [boss, rect] = [fightOf(look, view)?.boss, layout.arena?.bar];
  if (!boss || !rect || !drawn.has(boss.card.id)) return null;
  const { card, progress, cost } = boss;
  const intent = faceNow(look.world, view, card).text.find(({ hook }) => hook === "intent");
  return (
    <div class="boss" style={place(rect)}>
      {intent && layout.shape === "wide" && (
        <p class="boss-intent">
          <b class="kicker">{intent.label}</b> <Sentences lines={intent.sentences} />
        </p>
      )}
      <p class="boss-meter" style={{ "--left": 1 - Math.min(1, progress / cost) }}>
        <span class="boss-words">
          {Math.max(0, cost - progress)} of {cost} to go
        </span>
      </p>
    </div>
  );
}
