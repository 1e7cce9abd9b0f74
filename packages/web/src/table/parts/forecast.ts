import { joinLines, type Line, line, type Preview, previewPhrases, term } from "@walkers-wake/engine";
import { fitsIn, type Layout } from "@walkers-wake/renderer-pixi";
import { useRef } from "preact/hooks";
import type { Controls } from "../controls/controls.ts";
import { weighed } from "../controls/move.ts";

/** What ending the turn would do. */
export interface Forecast {
  readonly phrases: readonly Line[];
  readonly isFatal: boolean;
  /** What a phone's button has room for, if that is not all. The bar then has the rest. */
  readonly brief: Line | null;
}

/** The HP that is at stake, or else the weightiest thing that fits, or else the first icons. */
function briefOf({ loses }: Preview, phrases: readonly Line[], fits: (text: Line) => boolean): Line {
  if (loses !== "never") return [term("hazard", loses === "surely" ? "You lose" : "May lose")];
  const terms = phrases.flatMap((phrase) => phrase.filter(({ icon }) => icon).slice(0, 1));
  const hp = terms.filter(({ icon, text }) => icon === "hp" && text.length < 12);
  const icons = new Set(terms.flatMap(({ icon }) => icon ?? []));
  if (hp.length > 0) return line`${hp}${hp.length < phrases.length ? " …" : ""}`;
  const leads = [phrases[0] ?? [], ...terms.map((each) => [each])].map((lead) => line`${lead} …`);
  // A span with no text at all would be dropped.
  return leads.find(fits) ?? line`${[...icons].slice(0, 2).map((icon) => term(icon, " "))}See above`;
}

const AWAITED: Forecast = { phrases: [line`…`], isFatal: false, brief: null };

/** A forecast waits until the canvas shows its position. Within a turn, one that has not changed stays up. */
export function useShownForecast(forecast: Forecast | null, isPlaying: boolean, isDealing: boolean): Forecast | null {
  const shown = useRef<Forecast | null>(null);
  if (isDealing) shown.current = null;
  else if (!isPlaying) shown.current = forecast;
  return forecast && (JSON.stringify(forecast) === JSON.stringify(shown.current) ? forecast : AWAITED);
}

/** Null while the turn cannot be ended. */
export function forecastOf(controls: Controls, { shape, endTurn, noteSize }: Layout): Forecast | null {
  if (!controls.run.position.available.canEndTurn) return null;
  const { foreseen } = weighed(controls.foresight, controls.move({ type: "EndTurn" }));
  if (!foreseen) return null;
  const told = previewPhrases(foreseen);
  const phrases = told.length > 0 ? told : [line`No harm`];
  const fits = (text: Line): boolean =>
    fitsIn(text, { width: endTurn.width - 8, height: noteSize * 1.2 }, noteSize * 0.88);
  const isWhole = shape === "wide" || fits(joinLines(phrases, ", "));
  const brief = isWhole ? null : briefOf(foreseen, phrases, fits);
  return { phrases, brief, isFatal: foreseen.loses !== "never" };
}
