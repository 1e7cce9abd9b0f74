import type { Layout } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { Chip } from "../../ui/chip.tsx";
import { type Controls, NO_UNDO } from "../controls/controls.ts";
import { isApart } from "../controls/move.ts";
import type { Commands } from "../controls/use-keys.ts";
import { moveInHand } from "../controls/wording.ts";
import type { Hint } from "../hint/use-hint.ts";
import { Place, place } from "./place.tsx";

interface ButtonsProps {
  readonly layout: Layout;
  readonly controls: Controls;
  readonly commands: Commands;
  readonly hint: Hint;
}

/** The button that makes the move in hand, or that brings back a choice which was put aside. */
function Confirm({ controls, commands }: ButtonsProps): JSX.Element | null {
  const { choice } = controls.run.position.view;
  const { picked, selected, subject } = controls;
  if (choice && isApart(choice)) {
    return (
      <Chip primary shortcut="C" onClick={commands.showChoice}>
        {choice.offer ? "Show offer" : "Show choice"}
      </Chip>
    );
  }
  if (choice && (choice.min !== 1 || choice.max !== 1)) {
    return (
      <Chip primary shortcut="C" disabled={picked.length < choice.min} onClick={() => controls.answer(picked)}>
        {picked.length === 0 && choice.min === 0 ? "Skip" : `Confirm ${picked.length} of ${choice.max}`}
      </Chip>
    );
  }
  const move = !choice && subject?.id === selected ? moveInHand(controls) : null;
  if (!move || controls.explain(move) !== null || controls.branches.size > 0) return null;
  const isDiscard = controls.isHazard(selected);
  return (
    <Chip primary shortcut={isDiscard ? "D" : undefined} onClick={() => controls.attempt(move)}>
      {isDiscard ? "Discard" : "Play"}
    </Chip>
  );
}

function Inspect({ commands }: ButtonsProps): JSX.Element {
  return (
    <Chip shortcut="I" onClick={commands.inspect}>
      Inspect
    </Chip>
  );
}

function Dismiss({ hint, layout }: ButtonsProps): JSX.Element {
  return (
    <Chip shortcut="Esc" onClick={hint.dismiss}>
      {hint.status === "working" ? "Stop" : layout.dock ? "Hide" : "Dismiss"}
    </Chip>
  );
}

function Cancel({ controls, hint }: ButtonsProps): JSX.Element {
  return (
    <Chip shortcut={hint.status === "unasked" ? "Esc" : undefined} onClick={() => controls.undo()}>
      Cancel
    </Chip>
  );
}

/** The buttons that a wide table has in its bar. */
export function BarButtons(props: ButtonsProps): JSX.Element {
  const { controls, hint } = props;
  const { view, canUndo } = controls.run.position;
  return (
    <>
      <Confirm {...props} />
      {(view.choice || (controls.selected !== null && controls.subject?.id === controls.selected)) && (
        <Inspect {...props} />
      )}
      {view.choice && canUndo && <Cancel {...props} />}
      {hint.status === "failed" && <Chip onClick={hint.ask}>Try again</Chip>}
      {hint.status !== "unasked" && <Dismiss {...props} />}
    </>
  );
}

/** The buttons with places of their own. Those never move, so a second tap cannot land on another. */
export function TableButtons(props: ButtonsProps): JSX.Element {
  const { layout, controls, commands, hint } = props;
  const { view, canUndo } = controls.run.position;
  const { dock } = layout;
  const { ask, open, showPack } = commands;
  const hintChip = ask && (
    <Chip shortcut="H" onClick={ask}>
      {dock && hint.status === "failed" ? "Try again" : "Hint"}
    </Chip>
  );
  return (
    <>
      <div
        class="table-menu repeats"
        style={place(layout.undo)}
        onPointerEnter={() => canUndo || controls.tell(NO_UNDO)}
        onPointerLeave={({ pointerType }) => pointerType === "touch" || controls.tell(null)}
      >
        <Chip shortcut="U" disabled={!canUndo} onClick={() => controls.undo()}>
          {dock && view.choice && canUndo ? "Cancel" : "Undo"}
        </Chip>
      </div>
      {dock && (
        <>
          <Place rect={dock.hint}>
            {hint.status === "unasked" || hint.status === "failed" ? hintChip : <Dismiss {...props} />}
          </Place>
          <Place rect={dock.inspect}>
            <Inspect {...props} />
          </Place>
          <Place rect={dock.confirm}>
            <Confirm {...props} />
          </Place>
        </>
      )}
      <nav class="table-menu" style={place(layout.menu)} aria-label="Table">
        {!dock && (
          <>
            {hintChip}
            {showPack && (
              <Chip shortcut="P" onClick={showPack}>
                Pack
              </Chip>
            )}
            <Chip shortcut="L" onClick={() => open("log")}>
              Log
            </Chip>
            <Chip shortcut="?" onClick={() => open("help")}>
              Help
            </Chip>
          </>
        )}
        <Chip shortcut="M" onClick={() => open("menu")}>
          Menu
        </Chip>
      </nav>
    </>
  );
}
