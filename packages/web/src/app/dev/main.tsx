import { counted } from "@walkers-wake/engine";
import { type JSX, render } from "preact";
import { showPictures } from "../../services/mods/pictures.ts";
import { readMod } from "../../services/mods/read.ts";
import { Run } from "../../services/run/run.ts";
import { seedFrom } from "../../services/run/seed.ts";
import { CloseFooter, Dialog } from "../../ui/dialog.tsx";
import { ProblemList } from "../../ui/problem-list.tsx";
import { mountApp } from "../app.tsx";
import { carryOn } from "./carry-on.ts";

/** What `wake dev` sends on connecting, and after each save. `build` names the packed world, and is null with errors. */
interface Report {
  readonly build: string | null;
  readonly errors: readonly string[];
}

const overlay = document.body.appendChild(document.createElement("div"));
let playing: string | null = null;

function Errors({ errors }: { errors: readonly string[] }): JSX.Element {
  const close = playing === null ? undefined : (): void => render(null, overlay);
  return (
    <Dialog title={counted(errors.length, "error")} kicker="wake dev" class="mod-dialog" onClose={close}>
      <ProblemList lines={errors} />
      <p>Save a fix, and the game carries on.{close && " Until then it plays the last valid version."}</p>
      {close && <CloseFooter onClose={close} />}
    </Dialog>
  );
}

/** The world is the only one in the game, so it may have a shipped world's id. */
async function start(): Promise<void> {
  const { value: mod } = await readMod(await (await fetch("dev/world")).blob());
  if (!mod) return location.reload();
  const { entry } = mod;
  showPictures(mod);
  const seed = new URLSearchParams(location.search).get("seed");
  const game = await mountApp(new Map([[entry.id, entry]]));
  const { saves } = game;
  const current = saves.runs.main;
  saves.dismissNotices();
  if (game.route.screen === "replace" || game.route.screen === "replay") return;
  if (current?.entry === entry) return game.resume(current);
  if (current?.entry.id !== entry.id) return game.start({ entry, seed: seedFrom(seed), depth: 0 });
  const { progress, message } = carryOn(entry, current.run.progress.story);
  game.go({ screen: "table", saved: saves.begin("main", entry, new Run(entry.world, progress)) }, message);
}

new EventSource("dev/events").onmessage = ({ data }: MessageEvent<string>): void => {
  const { build, errors }: Report = JSON.parse(data);
  render(build === null ? <Errors errors={errors} /> : null, overlay);
  if (build === null || build === playing) return;
  if (playing === null) start();
  else location.reload();
  playing = build;
};
