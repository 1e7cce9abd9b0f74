import { line } from "@walkers-wake/engine";
import type { JSX } from "preact";
import { Chip } from "../../ui/chip.tsx";
import { Bar } from "../parts/prompt.tsx";
import type { Hint } from "./use-hint.ts";

export function HintBar({ hint: { status, advice, ask, dismiss } }: { hint: Hint }): JSX.Element {
  const waiting = status === "failed" ? line`No hint could be worked out. Check your connection.` : line`Thinking…`;
  return (
    <Bar text={advice?.text ?? waiting} class="advice">
      {status === "working" && <progress aria-label="Working out a hint" />}
      {status === "failed" && <Chip onClick={ask}>Try again</Chip>}
      <Chip onClick={dismiss}>{status === "working" ? "Cancel" : "Dismiss"}</Chip>
    </Bar>
  );
}
