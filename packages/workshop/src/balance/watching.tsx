import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Deal, type Film, useHost } from "../shell/host.ts";
import { Playing, type PlayingProps } from "../trial/playing.tsx";

/** A bot's run or a scenario as a replay and, once it is taken over, as a run of the draft. */
export function Watching({ run, ...table }: PlayingProps & { run: Film }): JSX.Element {
  const { Replay } = useHost();
  const [from, takeOver] = useState<Deal | null>(null);
  return from ? (
    <Playing {...table} from={from} world={run.isFixed ? run.world : table.world} />
  ) : (
    <Replay {...run} onTakeOver={takeOver} onLeave={table.onLeave} />
  );
}
