import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useGame } from "../services/game.ts";
import { type Place, placeOfPastJourney, placeOfRecording, type Source } from "../services/route/address.ts";
import { type ReplayProps, ShareDialog } from "./share.tsx";

interface LinkProps {
  readonly source: Source;
  readonly look?: string;
  /** For a screen reader, where there is one such button for each of several runs. */
  readonly label?: string;
}

function linkButton(placeOf: (source: Source) => Place, text: string): (props: LinkProps) => JSX.Element {
  return ({ source, look = "button", label }) => {
    const game = useGame();
    return (
      <button type="button" class={look} aria-label={label} onClick={() => game.go(placeOf(source))}>
        {text}
      </button>
    );
  };
}

export const WatchButton = linkButton((source) => placeOfRecording("replay", source), "Watch");
export const PostMortemButton = linkButton((source) => placeOfRecording("post-mortem", source), "Post-mortem");

export const WatchJourneyButton = linkButton((source) => placeOfPastJourney("replay", source), "Watch");
export const JourneyPostMortemButton = linkButton((source) => placeOfPastJourney("post-mortem", source), "Post-mortem");
export const JourneySummaryButton = linkButton((source) => placeOfPastJourney("summary", source), "Summary");

export interface ShareProps {
  readonly look?: string;
  onOpen?(): void;
}

export function ShareOpener(props: ShareProps & { dialog(onClose: () => void): JSX.Element }): JSX.Element {
  const { look = "button", onOpen, dialog } = props;
  const [isOpen, setOpen] = useState(false);
  const open = (): void => {
    onOpen?.();
    setOpen(true);
  };
  return (
    <>
      <button type="button" class={look} onClick={open}>
        Share
      </button>
      {isOpen && dialog(() => setOpen(false))}
    </>
  );
}

export function ShareButton({ entry, recording, ...props }: ReplayProps & ShareProps): JSX.Element {
  return <ShareOpener {...props} dialog={(onClose) => <ShareDialog {...{ entry, recording, onClose }} />} />;
}
