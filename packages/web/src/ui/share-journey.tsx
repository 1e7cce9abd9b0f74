import type { JSX } from "preact";
import { useGame } from "../services/game.ts";
import { replayFileOf } from "../services/journey/file.ts";
import { formatJourneyLink } from "../services/journey/link.ts";
import { type PastJourney, whyNoLink } from "../services/journey/past.ts";
import { ShareOpener, type ShareProps } from "./past-run.tsx";
import { DownloadButton, LinkDialog } from "./share.tsx";

function ShareJourneyDialog({ past, onClose }: { past: PastJourney; onClose(): void }): JSX.Element {
  const { edition, journey } = past;
  const obstacle = whyNoLink(useGame().saves, past);
  const note = obstacle ?? "The whole Journey is in the link. It needs no account.";
  return (
    <LinkDialog
      what="Journey"
      note={journey.outset.origin ? note : `${note} The file opens from the Chronicle.`}
      format={obstacle ? undefined : () => formatJourneyLink(edition, journey)}
      onClose={onClose}
    >
      {!journey.outset.origin && (
        <DownloadButton name="journey" primary={obstacle !== null} text={() => replayFileOf(journey)} />
      )}
    </LinkDialog>
  );
}

export function ShareJourneyButton({ past, ...props }: ShareProps & { past: PastJourney }): JSX.Element {
  return <ShareOpener {...props} dialog={(onClose) => <ShareJourneyDialog {...{ past, onClose }} />} />;
}
