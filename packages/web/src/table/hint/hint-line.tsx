import type { Line } from "@walkers-wake/engine";
import type { JSX } from "preact";
import { RichText } from "../../ui/rich-text.tsx";
import type { Asking } from "./use-asking.ts";

interface HintLineProps {
  readonly hint: Pick<Asking, "status"> & { readonly advice: { readonly text: Line } | null };
}

export function HintLine({ hint: { status, advice } }: HintLineProps): JSX.Element {
  return (
    <span class="hint-line">
      {advice && <RichText spans={advice.text} />}
      {status === "failed" && "No hint could be worked out. Check your connection."}
      {status === "working" && (
        <>
          Thinking… <progress aria-label="Working out a hint" />
        </>
      )}
    </span>
  );
}
