import type { JSX } from "preact";
import { RichText } from "../../ui/rich-text.tsx";
import type { Hint } from "./use-hint.ts";

export function HintLine({ hint: { status, advice } }: { hint: Hint }): JSX.Element {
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
