import type { Look } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Game, useGame } from "../../services/game.ts";
import { Reel } from "../../services/replay/reel.ts";
import { countIn, placeOfRecording } from "../../services/route/address.ts";
import type { PastRun } from "../../services/route/source.ts";
import { firstLookOf } from "../../table/canvas/look.ts";
import { MenuDialog } from "../../table/dialogs/menu-dialog.tsx";
import { Spoken } from "../../table/replay/controls.tsx";
import { usePlayback } from "../../table/replay/playback.ts";
import { reelProps } from "../../table/replay/reel-props.ts";
import { ReplayTable } from "../../table/replay/replay-table.tsx";
import { useTakeOver } from "../../table/replay/take-over.tsx";
import { PostMortemButton, ShareButton } from "../../ui/past-run.tsx";
import { useTitle } from "../../ui/use-title.ts";

function ReplayScreen({ source, entry, recording, look, reel }: PastRun & { look: Look; reel: Reel }): JSX.Element {
  const { navigation } = useGame();
  const playback = usePlayback(reel);
  const { takeOver, question } = useTakeOver(entry, reel);
  const { index } = reel;
  const shown = reelProps(entry.world, recording.story, reel);
  const share = { entry, recording, onOpen: () => playback.pause() };
  useTitle(`Replay · ${entry.meta.name}`);
  useLayoutEffect(() => navigation.amend(placeOfRecording("replay", source, index)), [index]);
  return (
    <ReplayTable
      {...{ entry, look, playback, takeOver, ...shown }}
      chips={<ShareButton {...share} look="chip" />}
      menu={(props) => (
        <MenuDialog title="Replay" resume="Keep watching" {...props}>
          <PostMortemButton source={source} />
          <ShareButton {...share} />
        </MenuDialog>
      )}
    >
      <Spoken sentences={shown.sentences} />
      {question}
    </ReplayTable>
  );
}

export async function loadReplay(past: PastRun, { navigation }: Game): Promise<() => JSX.Element> {
  const reel = new Reel(past.entry.world, past.recording.story);
  reel.seek(countIn(new URLSearchParams(navigation.visit.search), "move"));
  const look = await firstLookOf(past.entry, reel.move.view);
  return () => <ReplayScreen {...past} look={look} reel={reel} />;
}
