import { counted } from "@walkers-wake/engine";
import { type WorldEntry, worldDataRegistry } from "@walkers-wake/worlds";
import type { PackPackage } from "@walkers-wake/worlds/packs";
import { type JSX, render } from "preact";
import { runNumber } from "../../screens/run/plan.ts";
import type { Game } from "../../services/game.ts";
import { showPictures } from "../../services/mods/pictures.ts";
import { readMod } from "../../services/mods/read.ts";
import { carryOn } from "../../services/run/carry-on.ts";
import { deal } from "../../services/run/run.ts";
import { seedFrom } from "../../services/run/seed.ts";
import { CloseFooter, Dialog } from "../../ui/dialog.tsx";
import { ProblemList } from "../../ui/problem-list.tsx";
import { mountApp } from "../app.tsx";
import { openJourney } from "./journey.ts";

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

/** Carries the run in progress over to the world as it now is, and goes from the title straight to the table. */
function openWorld(game: Game, entry: WorldEntry): void {
  const { saves, navigation } = game;
  const query = new URLSearchParams(navigation.visit.search);
  const seed = query.get("seed");
  query.delete("seed");
  const isAtTitle = String(query) + navigation.visit.hash === "";
  const current = saves.runs.main;
  saves.dismissNotices();
  if (current?.entry.id === entry.id) {
    const { info, opening, actions } = current.run.progress.story;
    // The cards that a modifier names are shared ones, which every version of a world has.
    const dealt = deal(
      entry.world,
      { ...info, worldName: entry.meta.name, packs: entry.world.packs },
      opening.modifiers,
    );
    const carried = current.entry === entry ? null : carryOn(entry.world, dealt, actions);
    const saved = carried ? saves.begin("main", entry, carried.run) : current;
    if (isAtTitle) game.resume(saved);
    game.say(carried?.message ?? null);
  } else if (isAtTitle || (query.has("world") && query.get("world") !== entry.id)) {
    // Any run in progress is of another world that was once served on this port.
    game.request({ worldId: entry.id, seed: seedFrom(seed), depth: 0, replaces: runNumber(saves) });
  }
}

/** Any that is there was once served on this port. */
async function removePacks({
  saves: {
    mods: { packs },
  },
}: Game): Promise<void> {
  for (const { pack } of packs?.installed ?? []) await packs?.remove(pack.id);
}

/** The pack is installed on this port, and is the only one there. */
async function startPack(added: PackPackage): Promise<void> {
  const { value: base } = await readMod(await (await fetch("dev/base")).blob());
  const registry = new Map(worldDataRegistry);
  if (base && "entry" in base) {
    showPictures(base);
    registry.set(base.entry.id, base.entry);
  }
  await mountApp(registry, async (game) => {
    const packs = await game.saves.mods.openPacks();
    await removePacks(game);
    await packs.install(added);
    const entry = registry.get(added.pack.extends);
    await (entry ? openWorld(game, packs.onWorld(entry)) : openJourney(game, packs));
  });
}

/** The world is the only one in the game, so it may have a shipped world's id. */
async function start(): Promise<void> {
  const { value: mod } = await readMod(await (await fetch("dev/world")).blob());
  if (!mod) return location.reload();
  if ("pack" in mod) return startPack(mod);
  const { entry } = mod;
  showPictures(mod);
  await mountApp(new Map([[entry.id, entry]]), async (game) => {
    await removePacks(game);
    openWorld(game, entry);
  });
}

new EventSource("dev/events").onmessage = ({ data }: MessageEvent<string>): void => {
  const { build, errors }: Report = JSON.parse(data);
  render(build === null ? <Errors errors={errors} /> : null, overlay);
  if (build === null || build === playing) return;
  if (playing === null) start();
  else location.reload();
  playing = build;
};
