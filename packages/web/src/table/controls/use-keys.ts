import type { CardId } from "@walkers-wake/engine";
import type { Layout } from "@walkers-wake/renderer-pixi";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isKeyed, topDialog } from "../../services/input/focus.ts";
import { shortcutOf } from "../../services/input/keys.ts";
import type { Panel } from "../dialogs/panels.tsx";
import type { Controls } from "./controls.ts";
import { isApart } from "./move.ts";

/** The cards that the number keys stand for, one to a stack: the lit ones during a choice, or else the player's own. */
export function numbered(controls: Controls, { slots }: Layout): CardId[] {
  const { view, available } = controls.run.position;
  if (controls.branches.size > 0) return [];
  const own = view.hand.map(({ id }) => id).filter((id) => !controls.isHazard(id));
  const tops = (available.question ? controls.options : own).map((id) => slots.get(id)?.stack.at(-1) ?? id);
  return [...new Set(tops)].slice(0, 10);
}

/** What the table can be asked for, besides what `Controls` does alone. */
export interface Commands {
  /** Until the turn's hand has been shown, this only hurries it. */
  endTurn(): void;
  open(panel: Panel): void;
  /** Shows the highlighted card, or else the whole hand. */
  inspect(): void;
  showChoice(): void;
  /** Backs out of one thing: a hint, a drag, a selection or a play. */
  back(): void;
  ask?(): void;
  showPack?(): void;
}

function act(controls: Controls, layout: Layout, key: string, commands: Commands): void {
  const card = controls.subject;
  const { view, available } = controls.run.position;
  const { question, canEndTurn } = available;
  const place = /^\d$/.test(key) ? (Number(key) + 9) % 10 : -1;
  const [cardId, branch] = [numbered(controls, layout)[place], [...controls.branches.values()][place]];
  if (branch) controls.attempt(branch);
  else if (cardId !== undefined) controls.press(cardId, false, layout.slots.get(cardId)?.stack);
  else if (key === "e" && canEndTurn) commands.endTurn();
  else if (key === "d" && card && !question) controls.take({ type: "DiscardHazard", cardId: card.id });
  else if (key === "c" && view.choice && isApart(view.choice)) commands.showChoice();
  else if (key === "c" && question && controls.picked.length >= question.min) controls.answer(controls.picked);
  else if (key === "i") commands.inspect();
  else if (key === "u") controls.undo();
  else if (key === "h") commands.ask?.();
  else if (key === "k" && layout.tray.length > 0)
    commands.open(
      layout.tray.some(({ entries }) => entries.some((entry) => entry !== "rules")) ? "keepsakes" : "rules",
    );
  else if (key === "p") commands.showPack?.();
  else if (key === "l") commands.open("log");
  else if (key === "?") commands.open("help");
  else if (key === "m") commands.open("menu");
  else if (key === "escape") commands.back();
}

/** A dialog takes the keys, but a choice's leaves Hint, and an event's branches are numbered there as they are in the bar. */
function isCovered(key: string): boolean {
  const dialog = topDialog();
  if (!dialog) return false;
  return !(key === "h" ? dialog.matches(".choice") : dialog.matches(".either") && /^\d$/.test(key));
}

/** The table's shortcuts, and a focus that is never left on a card that has gone, or on End turn. */
export function useKeys(controls: Controls, layout: Layout, commands: Commands, isReady: boolean): void {
  const latest = useRef({ layout, commands });
  latest.current = { layout, commands };
  useEffect(() => {
    const listening = new AbortController();
    const onKey = (event: KeyboardEvent): void => {
      const key = shortcutOf(event);
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || isCovered(key)) return;
      act(controls, latest.current.layout, key, latest.current.commands);
    };
    const letGo = (): unknown => controls.held && controls.letGo();
    window.addEventListener("keydown", onKey, listening);
    window.addEventListener("blur", letGo, listening);
    document.addEventListener("visibilitychange", letGo, listening);
    return () => listening.abort();
  }, []);

  const { view, available } = controls.run.position;
  useLayoutEffect(() => {
    if (topDialog() || document.activeElement?.closest("[data-beside-table]")) return;
    // A second press of Enter or Space must not be able to end another turn by accident.
    document.querySelector<HTMLElement>(".end-turn button")?.blur();
    if (!isKeyed() || !(view.choice || document.activeElement === document.body)) return;
    const cardId = controls.options[0] ?? available.playable[0] ?? view.hand[0]?.id;
    const branch = document.querySelector<HTMLElement>(".branch");
    (branch ?? document.querySelector<HTMLElement>(`[data-card-id="${cardId}"]`))?.focus();
  }, [view, isReady]);
}
