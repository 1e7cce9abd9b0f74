import { type Forecast, forecast, joinLines, type Line, type Range, term, type World } from "@walkers-wake/engine";
import type { Rect } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Position } from "../run/run.ts";
import { RichText } from "../ui/rich-text.tsx";
import { place } from "./place.ts";

function amount({ min, max }: Range, signed = false): string {
  const format = (value: number): string => (signed && value > 0 ? `+${value}` : String(value).replace("-", "−"));
  return min === max ? format(min) : `${format(min)} to ${format(max)}`;
}

function describe({ hp, frozen, snatched, absorbed, loses }: Forecast): Line {
  if (loses !== "never") return [term("hp", loses === "surely" ? "You will lose" : "You may lose")];
  const parts = [
    ...(hp.min !== 0 || hp.max !== 0 ? [term("hp", `${amount(hp, true)} HP`)] : []),
    ...(frozen.max > 0 ? [term("freeze", `${amount(frozen)} frozen`)] : []),
    ...(snatched.max > 0 ? [term("snatch", `${amount(snatched)} snatched`)] : []),
    ...(absorbed.max > 0 ? [term("brace", `${amount(absorbed)} absorbed`)] : []),
  ];
  return parts.length > 0
    ? joinLines(
        parts.map((part) => [part]),
        " ",
      )
    : [{ text: "No HP lost" }];
}

interface EndTurnProps {
  readonly world: World;
  readonly position: Position;
  readonly rect: Rect;
  onEnd(): void;
}

export function EndTurn({ world, position: { view, available }, rect, onEnd }: EndTurnProps): JSX.Element {
  const outlook = useMemo(
    () => (available.canEndTurn ? describe(forecast(world, view, { type: "EndTurn" })) : []),
    [view],
  );
  return (
    <div class="end-turn" style={place(rect)}>
      <button type="button" disabled={!available.canEndTurn} aria-describedby="forecast" onClick={onEnd}>
        End turn
      </button>
      <p id="forecast">
        <RichText spans={outlook} />
      </p>
    </div>
  );
}
