import { type Host, Workshop } from "@walkers-wake/workshop";
import type { WorldEntry } from "@walkers-wake/worlds";
import type { JSX } from "preact";
import { startJob } from "../../services/coach/start-job.ts";
import { SHELF } from "../../services/drafts/shelf.ts";
import { useGame } from "../../services/game.ts";
import { dropped } from "../../services/mods/drop.ts";
import { formatWorldLink } from "../../services/mods/link.ts";
import { offered } from "../../services/mods/offered.ts";
import { keptFiles } from "../../services/mods/read.ts";
import { lendPictures } from "../../services/packs/pictures.ts";
import { tried } from "../../services/packs/trial.ts";
import { addressOf } from "../../services/replay/link.ts";
import { freshSeed } from "../../services/run/seed.ts";
import { CardPicture } from "../../table/canvas/card-picture.tsx";
import { lookOf } from "../../table/canvas/look.ts";
import { withDrawnInsets } from "../../table/canvas/stand-in-look.ts";
import { copy } from "../../ui/copy.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { download } from "../../ui/download.ts";
import { ONE_ACTION_A_PRESS } from "../../ui/guards.ts";
import { Page } from "../../ui/page.tsx";
import { RichText } from "../../ui/rich-text.tsx";
import { setTitle } from "../../ui/use-title.ts";
import { DraftReplay } from "./draft-replay.tsx";
import { DraftTable } from "./draft-table.tsx";
import { GALLERY } from "./gallery.ts";
import { fetchSource, sourcesOf } from "./sources.ts";

function WorkshopScreen(): JSX.Element {
  const game = useGame();
  const { navigation } = game;
  const host: Host = {
    ...{
      shelf: SHELF,
      gallery: GALLERY,
      worlds: game.registry,
      sources: sourcesOf(game),
      starter: () => fetchSource(""),
    },
    query: new URLSearchParams(navigation.visit.search),
    go: (query, how) => navigation[how === "tab" ? "pushTab" : how](query),
    leave: () => (navigation.visit.stepsBack > 0 ? navigation.back() : navigation.replace("workshop")),
    playJourney({ pack, files }, card) {
      tried.hide?.();
      Object.assign(tried, { pack, card, hide: lendPictures({ pack, ...keptFiles(files) }) });
      game.go("journey=draft");
    },
    say: (message) => game.say(message),
    download: (name, bytes) => download(name, bytes, "application/octet-stream"),
    install(name, bytes) {
      dropped.push(new File([bytes], name));
      game.go("mods");
    },
    stopSecondClick: ONE_ACTION_A_PRESS.onClickCapture,
    playRuns: (input, onEnding) =>
      startJob({ name: "endings", input }, (state) => state.status === "done" || onEnding(state.progress ?? null)),
    Replay: DraftReplay,
    linkTo: async (files) => addressOf(await formatWorldLink(files)),
    offered: offered.source,
    lookOf: (world, theme) => lookOf({ world, theme, assets: {}, isMod: true } as WorldEntry),
    ...{ copy, setTitle, freshSeed, withDrawnInsets, Page, Dialog, RichText, CardPicture, Table: DraftTable },
  };
  return <Workshop host={host} />;
}

/** Its style sheet is no part of the page's own, which every player waits for. */
export async function loadWorkshop(): Promise<() => JSX.Element> {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: WORKSHOP_URLS.styles });
  await new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));
  return WorkshopScreen;
}
