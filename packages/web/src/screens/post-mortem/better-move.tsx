import { hashJson } from "@walkers-wake/engine";
import type { JourneyAction } from "@walkers-wake/journey";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import * as z from "zod";
import { startJob } from "../../services/coach/start-job.ts";
import { recall, remember } from "../../services/route/memory.ts";
import { type MadeMove, partingAt } from "./parting.ts";

const AGREED = "The coach would have made the same moves, so the fall may be the luck of this turn’s draws.";
const FAILED = "The coach could not be asked. Open the turn, take over and press Hint.";

/** Asks the coach about each move of a turn, until it would have made another. */
export function BetterMove({ moves }: { moves: readonly MadeMove[] }): JSX.Element {
  const key = useMemo(() => `better ${hashJson(moves.map(({ view, actions }) => [view, actions]))}`, []);
  const [found, setFound] = useState(() => recall(key, z.string()));
  const [place, setPlace] = useState(0);
  useEffect(() => {
    const settle = (text: string): void => {
      remember(key, text);
      setFound(text);
    };
    const move = moves[place];
    if (found) return;
    if (!move) return settle(AGREED);
    return startJob(move.order, (job) => {
      if (job.status === "failed") setFound(FAILED);
      if (job.status !== "done") return;
      const advised: readonly JourneyAction[] = job.result;
      const plan = advised.filter((action) => action.type !== "Pick");
      const parting = partingAt(move, place, plan);
      if (parting) settle(parting);
      else setPlace(place + 1);
    });
  }, [place]);
  return <small class="better-move">{found ?? "Asking the coach what it would have done."}</small>;
}
