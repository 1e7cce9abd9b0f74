import type { Look } from "@walkers-wake/renderer-pixi";
import type { Deal, TableProps } from "@walkers-wake/workshop";
import type { WorldEntry } from "@walkers-wake/worlds";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { carryOn } from "../../services/run/carry-on.ts";
import type { Run } from "../../services/run/run.ts";
import { firstLookOf } from "../../table/canvas/look.ts";
import { RightMargin } from "../../table/canvas/use-viewport.ts";
import { MenuDialog } from "../../table/dialogs/menu-dialog.tsx";
import { PlayTable } from "../../table/play-table.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { dealDraft, useDraftEntry } from "./draft-run.ts";

const TITLES = { won: "Won", lost: "Lost", aborted: "Stopped", playing: "" };

/** One version of a draft, on a table of its own. */
interface Sitting {
  readonly deal: Deal;
  readonly entry: WorldEntry;
  readonly run: Run;
  readonly look: Look;
}

function Sat({ sitting, commands, onLeave, onShown }: TableProps & { sitting: Sitting; onShown(): void }): JSX.Element {
  const { entry, run, look, deal } = sitting;
  const { meta } = entry;
  const buttons = (onClose?: () => void): JSX.Element[] =>
    commands.map(({ label, take }) => (
      <Button
        key={label}
        onClick={() => {
          onClose?.();
          take();
        }}
      >
        {label}
      </Button>
    ));
  const ending = (): JSX.Element => {
    const { status, turn } = run.position.view;
    const words = { won: meta.victory, lost: meta.defeat, aborted: "The run passed a limit: some rules were looping." };
    return (
      <Dialog title={`${TITLES[status]} on turn ${turn}`} kicker={meta.name} class="run-menu">
        <p>{status !== "playing" && words[status]}</p>
        <footer>
          {buttons()}
          <Button primary onClick={onLeave}>
            Back to the Workshop
          </Button>
        </footer>
      </Dialog>
    );
  };
  return (
    <PlayTable
      {...{ entry, run, look, ending, onShown }}
      banner={`Draft · ${meta.name}`}
      menu={(props) => (
        <MenuDialog
          {...props}
          title="Your draft"
          kicker={`Seed ${deal.seed}`}
          note={<p>This run is not saved, and earns nothing.</p>}
        >
          {buttons(props.onClose)}
          <Button onClick={onLeave}>Back to the Workshop</Button>
        </MenuDialog>
      )}
    />
  );
}

/** A draft on the real table. After an edit, the moves so far are played again on a new one. */
export function DraftTable(props: TableProps): JSX.Element {
  const { deal, margin, onPlayed } = props;
  const entry = useDraftEntry(props.world);
  // The newest first. The one before it lies on top until the new one is drawn, so that an edit shows no blank.
  const [sittings, setSittings] = useState<readonly Sitting[]>([]);
  const latest = useRef<Sitting | undefined>(undefined);
  latest.current = sittings[0];
  useEffect(() => {
    let isWanted = true;
    const carried = (): ReturnType<typeof carryOn> => {
      const actions = latest.current?.deal === deal ? latest.current.run.progress.story.actions : deal.actions;
      return carryOn(entry.world, dealDraft(entry, deal), actions ?? []);
    };
    firstLookOf(entry, carried().run.position.view).then((look) => {
      if (!isWanted) return;
      // Again, since a move may have been made while the pictures were read.
      const { run, message } = carried();
      const isEdit = latest.current?.deal === deal && latest.current.run.progress.story.actions.length > 0;
      onPlayed(run.progress.story.actions, isEdit ? message : undefined);
      run.subscribe(() => onPlayed(run.progress.story.actions));
      setSittings((before) => [{ deal, entry, run, look }, ...before.slice(-1)]);
    });
    return () => {
      isWanted = false;
    };
  }, [entry, deal]);
  const [isShown, setShown] = useState(false);
  const show = (sitting: Sitting): void => {
    setShown(true);
    setSittings((all) => (all[0] === sitting ? [sitting] : all));
  };
  return (
    <RightMargin.Provider value={margin}>
      {sittings.map((sitting) => (
        <Sat key={sitting} {...props} sitting={sitting} onShown={() => show(sitting)} />
      ))}
      {!isShown && (
        <p class="notice ws-dealing" role="status" style={{ right: `${margin}px` }}>
          Dealing…
        </p>
      )}
    </RightMargin.Provider>
  );
}
