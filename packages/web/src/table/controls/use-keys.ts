import { faceOf, isHazard } from "@walkers-wake/renderer-pixi";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isKeyed, topDialog } from "../../services/input/focus.ts";
import type { Panel } from "../dialogs/panels.tsx";
import type { Controls } from "./controls.ts";

/** The cards that the number keys stand for: the lit ones during a choice, and otherwise the player's own. */
export function numbered(controls: Controls): number[] {
  const { world, position } = controls.run;
  const own = position.view.hand.filter((card) => !isHazard(world, card)).map(({ id }) => id);
  return (position.available.question ? [...controls.options] : own).slice(0, 10);
}

interface Commands {
  open(panel: Panel): void;
  ask?(): void;
}

function act(controls: Controls, key: string, { open, ask }: Commands): void {
  const card = controls.subject;
  const { question, canEndTurn } = controls.run.position.available;
  const cardId = /^\d$/.test(key) ? numbered(controls)[(Number(key) + 9) % 10] : undefined;
  if (cardId !== undefined) controls.press(cardId);
  else if (key === "e" && canEndTurn) controls.take({ type: "EndTurn" });
  else if (key === "d" && card && !question) controls.take({ type: "DiscardHazard", cardId: card.id });
  else if (key === "c" && question && controls.picked.length >= question.min) controls.answer(controls.picked);
  else if (key === "i" && card) open({ inspect: faceOf(card) });
  else if (key === "u") controls.undo();
  else if (key === "h") ask?.();
  else if (key === "l") open("log");
  else if (key === "?") open("help");
  else if (key === "m") open("menu");
  else if (key === "escape") controls.cancel();
}

/** The table's shortcuts, and a focus that is never left on a card that has gone. */
export function useKeys(controls: Controls, commands: Commands, isReady: boolean): void {
  const latest = useRef(commands);
  latest.current = commands;
  useEffect(() => {
    const listening = new AbortController();
    const onKey = (event: KeyboardEvent): void => {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || topDialog()) return;
      act(controls, event.key.toLowerCase(), latest.current);
    };
    window.addEventListener("keydown", onKey, listening);
    window.addEventListener("blur", () => controls.letGo(), listening);
    document.addEventListener("visibilitychange", () => controls.letGo(), listening);
    return () => listening.abort();
  }, []);

  const { view, available } = controls.run.position;
  useLayoutEffect(() => {
    if (!isKeyed() || topDialog() || !(view.choice || document.activeElement === document.body)) return;
    // Never End turn: a second press of Enter must not be able to end the turn by accident.
    const cardId = controls.options[0] ?? available.playable[0] ?? view.hand[0]?.id;
    document.querySelector<HTMLElement>(`[data-card-id="${cardId}"]`)?.focus();
  }, [view, isReady]);
}
