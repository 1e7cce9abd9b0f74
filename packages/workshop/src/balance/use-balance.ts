import { useEffect, useReducer } from "preact/hooks";
import { check } from "../draft/check.ts";
import type { Draft } from "../draft/draft.ts";
import { useBench } from "../shell/bench.ts";
import { type Host, useHost } from "../shell/host.ts";
import { Balance } from "./balance.ts";

/** In milliseconds: the least time between two drawings of the figures. */
const DRAW_EVERY = 250;

const balances = new WeakMap<Draft, Balance>();

function balanceOf(draft: Draft, { playRuns }: Host): Balance {
  const known = balances.get(draft);
  if (known) return known;
  const { baseline, files, report } = draft;
  const [balance, before] = [new Balance(playRuns), baseline && (baseline === files ? report : check(baseline)).value];
  if (before) balance.follow(before);
  balances.set(draft, balance);
  return balance;
}

/** Keeps the bots on a draft for as long as its editor is open in a tab that is shown. */
export function useBalancing(draft: Draft): void {
  const balance = balanceOf(draft, useHost());
  useEffect(() => {
    const follow = (): void => void (draft.report.value && balance.follow(draft.report.value));
    const look = (): void => balance.setSeen(!document.hidden);
    const stop = draft.subscribe(follow);
    document.addEventListener("visibilitychange", look);
    follow();
    look();
    return () => {
      stop();
      document.removeEventListener("visibilitychange", look);
      balance.setSeen(false);
    };
  }, [balance]);
}

/** Draws this component again as runs come in, and leaves the rest of the editor alone. */
export function useBalance(): Balance {
  const balance = balanceOf(useBench().draft, useHost());
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    let [timer, drawnAt]: [ReturnType<typeof setTimeout> | undefined, number] = [undefined, 0];
    const draw = (): void => {
      [timer, drawnAt] = [undefined, performance.now()];
      refresh();
    };
    const stop = balance.subscribe(() => {
      timer ??= setTimeout(draw, drawnAt + DRAW_EVERY - performance.now());
    });
    refresh();
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [balance]);
  return balance;
}
