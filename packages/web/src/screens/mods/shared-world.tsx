import type { WorldEntry } from "@walkers-wake/worlds";
import type { PackageFiles } from "@walkers-wake/worlds/package";
import { THE_JOURNEY } from "@walkers-wake/worlds/packs";
import type { JSX } from "preact";
import { type Game, useGame } from "../../services/game.ts";
import { type LinkedMod, parseWorldLink } from "../../services/mods/link.ts";
import { OFFERED_ID, offered } from "../../services/mods/offered.ts";
import type { Mod } from "../../services/mods/stored.ts";
import { worldPicture } from "../../services/pictures.ts";
import { loadParser } from "../../services/saves/pack.ts";
import { Button } from "../../ui/button.tsx";
import { Page, Pips } from "../../ui/page.tsx";
import { Credits } from "./credits.tsx";
import { ModDialog } from "./dialogs.tsx";
import { useInstaller } from "./use-installer.ts";

/** Whether a mod has these very files. It may have pictures too, which a link would take away. */
async function holds(mod: Pick<Mod, "read"> | undefined, files: PackageFiles): Promise<boolean> {
  const texts = new TextDecoder();
  const same = [...files].map(async ([path, bytes]) => texts.decode(await mod?.read(path)) === texts.decode(bytes));
  return (await Promise.all(same).catch(() => [false])).every(Boolean);
}

function SharedWorld({ mod, files }: LinkedMod): JSX.Element {
  const game = useGame();
  const { mods } = game.saves;
  const { asking, add } = useInstaller();
  const [pack, own] = "pack" in mod ? [mod.pack, undefined] : [undefined, mod.entry];
  const worldId = pack?.extends ?? (own as WorldEntry).id;
  const entry = own ?? game.registry.get(worldId);
  const { name, tagline } = pack ?? (own as WorldEntry).meta;
  const picture = entry && worldPicture(entry, entry.theme.backdropKey);
  const start = (): void => {
    const installed = game.registry.get(worldId);
    if (installed) game.play(installed, null, 0);
    else game.go(worldId === THE_JOURNEY ? "journey" : "mods");
  };
  const play = async (): Promise<void> => {
    const old = pack ? mods.packs?.find(pack.id) : mods.find(worldId);
    const isOff = old && "isOn" in old && !old.isOn;
    if (!(await holds(old, files))) add(mod, start);
    else if (isOff) game.go("mods", `${name} is installed, and is off.`);
    else start();
  };
  const remix = (): void => {
    offered.source = { id: OFFERED_ID, name, tagline, poster: undefined, files: async () => files };
    game.go(`workshop&from=${OFFERED_ID}`);
  };
  const home = worldId === THE_JOURNEY ? "the Journey" : (entry?.meta.name ?? `“${worldId}”, which is not installed`);
  return (
    <Page title={pack ? "A shared pack" : "A shared world"} class="narrow mods" picture={picture}>
      <section class="panel shared-world">
        {picture && <img src={picture} alt="" />}
        <h2>{name}</h2>
        <p>
          <b>{tagline}</b>
          <Credits files={files} />
        </p>
        <p>{own ? own.meta.story : `An add-on pack for ${home}.`}</p>
        {own && <Pips label="Difficulty" value={own.meta.difficulty} max={5} />}
        <div class="buttons">
          <Button primary onClick={play}>
            Play
          </Button>
          <Button onClick={remix}>Remix</Button>
        </div>
        <small>
          Play adds it to your Mods, and Remix opens a copy in the Workshop. A player made it: it is data, never code.
        </small>
      </section>
      {asking && <ModDialog key={asking.question} {...asking} />}
    </Page>
  );
}

/** Opening a link stores nothing. */
export async function loadSharedWorld({ navigation, registry }: Game): Promise<() => JSX.Element> {
  const { hash } = navigation.visit;
  await loadParser();
  const linked = await parseWorldLink(hash, registry);
  return () => <SharedWorld {...linked} />;
}
