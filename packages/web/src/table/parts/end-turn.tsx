import type { Layout } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Key } from "../../ui/chip.tsx";
import { RichText } from "../../ui/rich-text.tsx";
import type { Controls } from "../controls/controls.ts";
import type { Forecast } from "./forecast.ts";
import { place } from "./place.tsx";
import { useFit } from "./use-fit.ts";

interface EndTurnProps {
  readonly controls: Controls;
  readonly layout: Layout;
  readonly forecast: Forecast | null;
  readonly isAdvised: boolean;
  readonly isDealing: boolean;
  onPress(): void;
}

export function EndTurn({ controls, layout, forecast, isAdvised, isDealing, onPress }: EndTurnProps): JSX.Element {
  const { phrases = [], brief = null, isFatal = false } = forecast ?? {};
  // A press that began before the hand was shown is not about it, however late it is let go.
  const beganEarly = useRef(false);
  const isUnwanted = isDealing || controls.explain({ actions: [{ type: "EndTurn" }] }) !== null;
  return (
    <div class="end-turn-place" style={place(layout.endTurn)}>
      <div class={`end-turn ${isFatal ? "fatal" : ""} ${isAdvised ? "advised" : ""} ${isUnwanted ? "unwanted" : ""}`}>
        <button
          type="button"
          disabled={!forecast}
          aria-disabled={isDealing || undefined}
          aria-describedby="forecast"
          aria-keyshortcuts="E"
          onPointerDown={() => {
            beganEarly.current = isDealing;
          }}
          onClick={({ detail }) => (detail > 0 && beganEarly.current) || onPress()}
        >
          End turn
          <Key name="E" />
        </button>
        <p ref={useFit<HTMLParagraphElement>(layout)} hidden={!forecast}>
          {brief && <RichText spans={brief} />}
          <span id="forecast" hidden={brief !== null}>
            {phrases.map((phrase, at) => (
              <span key={at} class="phrase">
                <RichText spans={phrase} />
                {at < phrases.length - 1 && ", "}
              </span>
            ))}
          </span>
        </p>
      </div>
    </div>
  );
}
