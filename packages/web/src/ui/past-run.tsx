import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useGame } from "../services/game.ts";
import { placeOfRecording, type Source } from "../services/route/address.ts";
import { type ReplayProps, ShareDialog } from "./share.tsx";

interface LinkProps {
  readonly source: Source;
  readonly look?: string;
  /** For a screen reader, where there is one such button for each of several runs. */
  readonly label?: string;
}

function linkButton(screen: "replay" | "post-mortem", text: string): (props: LinkProps) => JSX.Element {
  return ({ source, look = "button", label }) => {
    const game = useGame();
    return (
      <button type="button" class={look} aria-label={label} onClick={() => game.go(placeOfRecording(screen, source))}>
        {text}
      </button>
    );
  };
}

export const WatchButton = linkButton("replay", "Watch");
export const PostMortemButton = linkButton("post-mortem", "Post-mortem");

export function ShareButton(props: ReplayProps & { look?: string; onOpen?(): void }): JSX.Element {
  const { entry, recording, look = "button", onOpen } = props;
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
      {isOpen && <ShareDialog entry={entry} recording={recording} onClose={() => setOpen(false)} />}
    </>
  );
}
