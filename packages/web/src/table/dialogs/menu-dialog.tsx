import type { ComponentChildren, JSX } from "preact";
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
