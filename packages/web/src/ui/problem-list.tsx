import type { JSX } from "preact";
import { Scroller } from "./dialog.tsx";

const MOST_SHOWN = 100;

export function ProblemList({ lines }: { lines: readonly string[] }): JSX.Element {
  return (
    <Scroller label="Errors" class="mod-problems">
      <ul>
        {lines.slice(0, MOST_SHOWN).map((line) => (
          <li key={line}>{line}</li>
        ))}
        {lines.length > MOST_SHOWN && <li>And {lines.length - MOST_SHOWN} more, which wake validate lists.</li>}
      </ul>
    </Scroller>
  );
}
