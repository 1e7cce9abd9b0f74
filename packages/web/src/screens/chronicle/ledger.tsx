import { counted } from "@walkers-wake/engine";
import type { JSX } from "preact";

export const percent = (part: number, whole: number): string =>
  whole === 0 ? "–" : `${Math.round((100 * part) / whole)}%`;

const fastest = (turns: number | null): string => (turns === null ? "–" : counted(turns, "turn"));

export interface Standing {
  readonly id: string;
  readonly name: string;
  readonly runs: number;
  readonly wins: number;
  readonly deepestWin: number | null;
  readonly fewestTurns: number | null;
}

/** The figures of each world, or of each deck. `unit` is what `runs` counts. */
export function Ledger({ by, unit, rows }: { by: string; unit: string; rows: readonly Standing[] }): JSX.Element {
  const columns = Object.entries<(row: Standing) => string | number>({
    [unit]: ({ runs }) => runs,
    Wins: ({ wins }) => wins,
    "Win rate": ({ wins, runs }) => percent(wins, runs),
    "Deepest win": ({ deepestWin }) => deepestWin ?? "–",
    "Fastest win": ({ fewestTurns }) => fastest(fewestTurns),
  });
  return (
    <table class="ledger by-world">
      <thead>
        <tr>
          <th>{by}</th>
          {columns.map(([name]) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            <th>{row.name}</th>
            {columns.map(([name, of]) => (
              <td key={name} data-label={name}>
                {of(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
