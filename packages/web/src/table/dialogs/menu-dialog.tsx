import type { ComponentChildren, JSX } from "preact";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import type { MenuProps } from "./panels.tsx";

interface MenuDialogProps extends MenuProps {
  readonly title: string;
  readonly kicker?: string;
  readonly note?: ComponentChildren;
  /** The label of the button that goes back to the table. */
  readonly resume?: string;
  readonly isOver?: boolean;
  /** The buttons that only this kind of table has. */
  readonly children: ComponentChildren;
}

/** The menu of a run, the lesson or a replay. */
export function MenuDialog(props: MenuDialogProps): JSX.Element {
  const { title, kicker, note, resume = "Keep playing", isOver, links, children, onClose } = props;
  return (
    <Dialog title={title} kicker={kicker} class="run-menu" onClose={onClose}>
      {note}
      <footer>
        <button type="button" class="button primary" disabled={isOver} onClick={onClose}>
          {resume}
        </button>
        {links}
        {children}
      </footer>
    </Dialog>
  );
}

interface AbandonProps extends Pick<MenuDialogProps, "kicker" | "isOver" | "onClose"> {
  readonly what: "run" | "Journey";
  readonly cost: string;
  onAbandon(): void;
}

export function AbandonDialog({ what, kicker, cost, isOver, onAbandon, onClose }: AbandonProps): JSX.Element {
  return (
    <Dialog title={`Abandon this ${what}?`} kicker={kicker} class="question" onClose={onClose}>
      <p>{cost}</p>
      <footer>
        <Button onClick={onAbandon}>Yes, abandon it</Button>
        <Button primary disabled={isOver} onClick={onClose}>
          Keep playing
        </Button>
      </footer>
    </Dialog>
  );
}
