import "../services/fonts.ts";
import type { WorldRegistry } from "@walkers-wake/worlds";
import { type JSX, render } from "preact";
import { Destiny } from "../screens/destiny/destiny.tsx";
import { Feats } from "../screens/feats/feats.tsx";
import { ReplaceRun } from "../screens/run/replace-run.tsx";
import { SaveData } from "../screens/save-data/save-data.tsx";
import { Title } from "../screens/title/title.tsx";
import { WorldSelect } from "../screens/worlds/world-select.tsx";
import { Game, GameContext } from "../services/game.ts";
import { followArrowKeys } from "../services/input/focus.ts";
import { followGamepads } from "../services/input/gamepad.ts";
import { followDrops } from "../services/mods/drop.ts";
import type { Route } from "../services/route.ts";
import { Saves } from "../services/saves/saves.ts";
import { startSoundOnInput } from "../services/sound/sound.ts";
import { Boundary } from "../ui/failure.tsx";
import { Loader } from "../ui/loader.tsx";
import { Notices } from "./notices.tsx";

/** The renderer, the chart and a world's art are fetched only by the screens that need them. */
function Screen({ route }: { route: Route }): JSX.Element {
  switch (route.screen) {
    case "title":
      return <Title />;
    case "worlds":
      return <WorldSelect />;
    case "destiny":
      return <Destiny />;
    case "feats":
      return <Feats />;
    case "saves":
      return <SaveData />;
    case "replace":
      return <ReplaceRun {...route} />;
    case "chronicle":
      return (
        <Loader
          key="chronicle"
          name="Chronicle"
          load={async () => (await import("../screens/chronicle/chronicle.tsx")).Chronicle}
        />
      );
    case "mods":
      return (
        <Loader
          key="mods"
          name="Mods"
          load={async () => (await import("../screens/mods/mods-screen.tsx")).ModsScreen}
        />
      );
    case "lesson":
      return (
        <Loader
          key="lesson"
          name="Lesson"
          load={async () => (await import("../screens/lesson/lesson-screen.tsx")).loadLesson()}
        />
      );
    case "daily":
      return (
        <Loader
          key={route.date}
          name="Daily run"
          load={async () => {
            const { Daily } = await import("../screens/daily/daily.tsx");
            return () => <Daily date={route.date} />;
          }}
        />
      );
    case "review":
      return (
        <Loader
          key="review"
          name="Post-mortem"
          load={async () => {
            const { PostMortem } = await import("../screens/post-mortem/post-mortem.tsx");
            return () => <PostMortem {...route} />;
          }}
        />
      );
    case "table":
      return (
        <Loader
          key={route.saved}
          name={route.saved.entry.meta.name}
          load={async () => (await import("../screens/run/table-screen.tsx")).loadTable(route.saved)}
        />
      );
    case "replay":
      return (
        <Loader
          key={route.recording}
          name={route.entry.meta.name}
          load={async () => (await import("../screens/replay/replay-screen.tsx")).loadReplay(route)}
        />
      );
  }
}

export async function mountApp(registry: WorldRegistry): Promise<Game> {
  const saves = await Saves.open(registry);
  const game = new Game(saves.mods.registry, saves);
  await game.open(location);
  const root = document.getElementById("app") as HTMLElement;
  root.replaceChildren();
  // The game and its saves change in place, so each change renders the whole tree again.
  const draw = (): void =>
    render(
      <GameContext.Provider value={game}>
        <Boundary>
          <Screen route={game.route} />
        </Boundary>
        <Notices />
      </GameContext.Provider>,
      root,
    );
  game.onChange = () => queueMicrotask(draw);
  window.addEventListener("hashchange", () => game.open(location));
  followArrowKeys();
  followGamepads();
  startSoundOnInput();
  followDrops(game);
  draw();
  return game;
}
