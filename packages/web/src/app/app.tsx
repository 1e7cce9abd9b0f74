import "../services/fonts.ts";
import { createBrowserHistory } from "@tanstack/history";
import type { WorldRegistry } from "@walkers-wake/worlds";
import { render } from "preact";
import { Game, GameContext } from "../services/game.ts";
import { followArrowKeys } from "../services/input/focus.ts";
import { followGamepads } from "../services/input/gamepad.ts";
import { followDrops } from "../services/mods/drop.ts";
import { Navigation } from "../services/route/navigation.ts";
import { Saves } from "../services/saves/saves.ts";
import { startSoundOnInput } from "../services/sound/sound.ts";
import { Boundary } from "../ui/failure.tsx";
import { followHistory } from "./follow-history.ts";
import { Notices } from "./notices.tsx";
import { Screen } from "./screen.tsx";

/** `prepare` may change the saves, or go elsewhere, before anything is drawn. */
export async function mountApp(registry: WorldRegistry, prepare?: (game: Game) => unknown): Promise<void> {
  const saves = await Saves.open(registry);
  const game = new Game(saves.mods.registry, saves, new Navigation(createBrowserHistory()));
  followHistory(game);
  await prepare?.(game);
  const root = document.getElementById("app") as HTMLElement;
  root.replaceChildren();
  // The game and its saves change in place, so each change renders the whole tree again.
  const draw = (): void =>
    render(
      <GameContext.Provider value={game}>
        <Boundary>
          <Screen />
          <Notices />
        </Boundary>
      </GameContext.Provider>,
      root,
    );
  game.onChange = () => queueMicrotask(draw);
  followArrowKeys();
  followGamepads();
  startSoundOnInput();
  followDrops(game);
  draw();
}
