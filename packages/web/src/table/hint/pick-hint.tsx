// Hints for a Journey's own questions: on the road, and in a draft over the table.
import { line } from "@walkers-wake/engine";
import type { Pick } from "@walkers-wake/journey";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useEffect, useLayoutEffect, useReducer } from "preact/hooks";
import { topDialog } from "../../services/input/focus.ts";
import { shortcutOf } from "../../services/input/keys.ts";
import type { Journey } from "../../services/journey/journey.ts";
import { pickText } from "../../services/text/pick-text.ts";
import { Button } from "../../ui/button.tsx";
import { Chip } from "../../ui/chip.tsx";
import { HintLine } from "./hint-line.tsx";
import { type Asking, useAsking } from "./use-asking.ts";

interface PickHint extends Asking {
  readonly canAsk: boolean;
  readonly advice: { readonly pick: Pick; readonly words: string } | null;
}

const PickHintContext = createContext<PickHint | null>(null);

export function usePickHint(): PickHint {
  return useContext(PickHintContext) as PickHint;
}

/** Null, too, where no Journey is being played. */
export function useAdvisedPick(): Pick | null {
  return useContext(PickHintContext)?.advice?.pick ?? null;
}

export function WithPickHint({ journey, children }: { journey: Journey; children: ComponentChildren }): JSX.Element {
  const { atlas, view } = journey;
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => journey.subscribe(() => refresh()), []);
  const { plan, ...asking } = useAsking(
    () => journey.view,
    () => ({ name: "journeyHint", input: { atlas, view: journey.view } }),
    () => journey.noteHint(),
  );
  const pick = plan?.find((action) => action.type === "Pick");
  const canAsk = view.question !== null && view.question.kind !== "enter";
  const advice = pick ? { pick, words: pickText(atlas, view, pick) } : null;
  return <PickHintContext.Provider value={{ ...asking, canAsk, advice }}>{children}</PickHintContext.Provider>;
}

/** What the hint says. It also takes the keys, for as long as nothing but its own question is open. */
export function HintNote(): JSX.Element {
  const hint = usePickHint();
  const { status, advice } = hint;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      if (topDialog()?.matches(".draft") === false) return;
      const key = shortcutOf(event);
      if (key === "h" && hint.canAsk) hint.ask();
      else if (key === "escape") hint.dismiss();
    };
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, [hint]);
  useEffect(() => document.querySelector(".advised")?.scrollIntoView({ block: "nearest" }), [advice?.pick]);
  return (
    <p class={status === "unasked" ? "unseen" : "pick-hint"} role="status">
      {status !== "unasked" && <HintLine hint={{ status, advice: advice && { text: line`Hint: ${advice.words}.` } }} />}
    </p>
  );
}

/** One control asks, stops and hides, so that the focus stays where it was. */
function controlOf({ status, ask, dismiss }: PickHint): { label: string; key: string; onClick(): void } {
  if (status === "working" || status === "done")
    return { label: status === "done" ? "Hide" : "Stop", key: "Esc", onClick: dismiss };
  return { label: status === "failed" ? "Try again" : "Hint", key: "H", onClick: ask };
}

export function HintChip(): JSX.Element {
  const hint = usePickHint();
  const { label, key, onClick } = controlOf(hint);
  return (
    <Chip shortcut={key} disabled={!hint.canAsk} onClick={onClick}>
      {label}
    </Chip>
  );
}

export function HintButton(): JSX.Element {
  const { label, onClick } = controlOf(usePickHint());
  return <Button onClick={onClick}>{label}</Button>;
}
