import { narrateLog, type SeenEvent, type World } from "@walkers-wake/engine";
import type { JSX } from "preact";
import { CloseFooter, Dialog, Scroller } from "../../ui/dialog.tsx";

const OPENS_A_LINE: ReadonlySet<SeenEvent["type"]> = new Set(["CardPlayed", "HazardDiscarded", "TurnEnded"]);

const OPENING = "The turn began.";

/** Each turn's moves, and each move's sentences. */
function turnsOf(world: World, log: readonly SeenEvent[]): { turn: number; moves: string[][] }[] {
  const turns = [{ turn: 1, moves: [[OPENING]] }];
  const sentences = narrateLog(world, log);
  for (const [place, event] of log.entries()) {
    if (event.type === "TurnStarted") {
      if (event.turn > 1) turns.push({ turn: event.turn, moves: [[OPENING]] });
      continue;
    }
    const moves = turns.at(-1)?.moves;
    if (OPENS_A_LINE.has(event.type)) moves?.push([]);
    const sentence = sentences[place];
    if (sentence) moves?.at(-1)?.push(sentence);
  }
  return turns;
}

interface LogProps {
  readonly world: World;
  readonly log: readonly SeenEvent[];
  onClose(): void;
}

export function LogDialog({ world, log, onClose }: LogProps): JSX.Element {
  return (
    <Dialog title="Log" kicker="Latest turn first" class="log" onClose={onClose}>
      <Scroller label="Turns">
        {turnsOf(world, log)
          .reverse()
          .map(({ turn, moves }) => (
            <div key={turn}>
              <h3>Turn {turn}</h3>
              {moves.map(
                ([first, ...rest], index) =>
                  first && (
                    <p key={index}>
                      <b>{first}</b> {rest.join(" ")}
                    </p>
                  ),
              )}
            </div>
          ))}
      </Scroller>
      <CloseFooter onClose={onClose} />
    </Dialog>
  );
}
