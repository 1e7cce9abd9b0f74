import { counted } from "@walkers-wake/engine";
import type { ComponentChildren, JSX } from "preact";
import { packNames } from "../../ui/packs-on.tsx";
import { type Entry, isJourney } from "./entries.ts";

const OUTCOMES = { won: "Won", lost: "Lost", abandoned: "Abandoned" } as const;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

interface RowProps {
  readonly record: Entry;
  readonly title: string;
  /** The last says how it ended. */
  readonly lines: readonly string[];
  readonly children: ComponentChildren;
}

/** A run or a Journey in the Chronicle. */
export function Row({ record, title, lines, children }: RowProps): JSX.Element {
  const { id, outcome, depth, hints, finishedAt, seed, packs } = record;
  return (
    <li>
      <span class={`outcome ${outcome}`}>{OUTCOMES[outcome]}</span>
      <p>
        <b>
          {title}
          {depth > 0 && `, depth ${depth}`}
        </b>
        {packs && <small>With {packNames(packs)}</small>}
        {lines.map((line, place) => (
          <small key={line}>
            {line}
            {hints && place === lines.length - 1 ? ` · ${counted(hints, "hint")}` : ""}
          </small>
        ))}
      </p>
      <p class="aside">
        <small>{Number.isNaN(new Date(finishedAt).getTime()) ? "" : WHEN.format(finishedAt)}</small>
        <small>
          {isJourney(record) ? "Journey" : "Run"} {id} · seed {seed}
        </small>
      </p>
      {children}
    </li>
  );
}
