import { counted, nameOf, narrate, OVERRUN_HAZARDS, type World } from "@walkers-wake/engine";
import { isHazard } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import type { Position } from "../run/run.ts";
import { Dialog } from "../ui/dialog.tsx";
import { downloadJson } from "../ui/download.ts";
import type { TableProps } from "./table-screen.tsx";

function causeOf(world: World, { view, log }: Position): string {
  const last = log.at(-1);
  if (view.status === "won") return `You cleared the Door with ${view.hp} HP left.`;
  if (view.lostTo === "overrun") {
    const hazards = view.hand.filter((card) => isHazard(world, card)).length;
    return `Overrun: ${hazards >= OVERRUN_HAZARDS ? `${counted(hazards, "hazard")} filled your hand` : "you had no card of your own left to draw"}.`;
  }
  if (last?.type === "RunLost" && "card" in last.cause) return `You lost your last HP to ${nameOf(last.cause.card)}.`;
  return (last && narrate(world, last)) ?? "";
}

export function Summary({ entry, run, onRestart, onLeave }: TableProps): JSX.Element {
  const { view, log } = run.position;
  const { meta, world } = entry;
  const [title, epilogue] =
    view.status === "won"
      ? ["You escaped", meta.victory]
      : view.status === "lost"
        ? ["Lost in the wake", meta.defeat]
        : ["Run stopped", "This world looped, so the run counts for nothing."];
  const facts = {
    Turns: view.turn,
    Act: `${view.act + 1} of ${world.acts.length}`,
    "Hazards cleared": log.filter(({ type }) => type === "HazardCleared").length,
    "Cards played": log.filter(({ type }) => type === "CardPlayed").length,
  };
  return (
    <Dialog title={title} kicker={meta.name} class={`summary ${view.status}`}>
      <p class="summary-cause">{causeOf(world, run.position)}</p>
      <p class="summary-epilogue">{epilogue}</p>
      <dl class="facts">
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt class="kicker">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="summary-seed">
        Seed <code>{run.seed}</code> · Retry deals it again
      </p>
      <footer>
        <button type="button" class="button primary" onClick={() => onRestart(null)}>
          New run
        </button>
        <button type="button" class="button" onClick={() => onRestart(run.seed)}>
          Retry
        </button>
        <button type="button" class="button" onClick={() => downloadJson(`${entry.id}.replay.json`, run.toReplay())}>
          Download replay
        </button>
        <button type="button" class="button" onClick={onLeave}>
          Worlds
        </button>
      </footer>
    </Dialog>
  );
}
