import type { Ending } from "@walkers-wake/bots";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Section } from "../panels/section.tsx";
import { useBench } from "../shell/bench.ts";
import { Tool } from "../shell/tool.tsx";
import type { Balance } from "./balance.ts";
import { RESULT_LABELS } from "./words.ts";

const PAGE = 12;
const ALL = "all";

/** The runs that are worth watching, by what they have in common. A run may be in several groups. */
function groupsOf({ endings, before }: Balance): [id: string, label: string, endings: Ending[]][] {
  const wasWon = ({ place }: Ending): boolean => before?.endings[place]?.result === "won";
  const [won, failed] = [true, false].map((isWon) => endings.filter(({ result }) => (result === "won") === isWon));
  return [
    [ALL, "Not won", failed ?? []],
    ["before", "Won only before", failed?.filter(wasWon) ?? []],
    ["now", "Won only now", won?.filter((ending) => !wasWon(ending)) ?? []],
    ...Object.entries(RESULT_LABELS).map(([result, label]): [string, string, Ending[]] => [
      result,
      label,
      failed?.filter((ending) => ending.result === result) ?? [],
    ]),
  ];
}

export function Runs({ balance }: { balance: Balance }): JSX.Element {
  // The group is part of the address, so that it is still chosen after a replay.
  const { item, open, watch } = useBench();
  const [most, setMost] = useState(PAGE);
  const groups = groupsOf(balance).filter(([id, , { length }]) => length > 0 || id === ALL);
  const [chosen, title, endings = []] = groups.find(([id]) => id === item) ?? groups[0] ?? [];
  const { now } = balance;
  return (
    <Section title="Watch a run" hint="Each opens as a replay. Take over at any move, and edit the cards from there.">
      <div class="ws-groups">
        {groups.map(([id, label, { length }]) => (
          <button key={id} type="button" class="chip" aria-pressed={id === chosen} onClick={() => open("balance", id)}>
            {label} · {length}
          </button>
        ))}
      </div>
      <ul class="ws-links ws-runs" aria-label={title}>
        {endings.slice(0, most).map(({ place, words, act }) => (
          <li key={place}>
            <button
              type="button"
              onClick={() => now && watch({ world: now.world, run: { batch: now.batch, place }, words })}
            >
              <span>{words}</span>
              <small>
                Act {act} · Run {place + 1}
              </small>
            </button>
          </li>
        ))}
      </ul>
      {endings.length === 0 && balance.runs > 0 && <p class="ws-hint">The bot has won every run.</p>}
      {endings.length > most && (
        <Tool icon="add" label="Show more runs" text="more" onClick={() => setMost(most + 4 * PAGE)} />
      )}
    </Section>
  );
}
