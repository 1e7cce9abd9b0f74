import type { ComponentType, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Game, useGame } from "../services/game.ts";
import type { PastJourney } from "../services/journey/past.ts";
import { openPastRun, type PastRun } from "../services/route/source.ts";
import type { ScreenProps } from "../services/route/visit.ts";
import { loadParser } from "../services/saves/pack.ts";
import { Loader } from "../ui/loader.tsx";

type Screen = ComponentType<ScreenProps>;

export interface Route {
  readonly path: string;
  /** In the browser's tab, and on the screen while it loads. */
  readonly title: string;
  readonly Screen: Screen;
}

/** A screen that comes with the page. */
export function shown(path: string, title: string, Screen: Screen): Route {
  return { path, title, Screen };
}

/** A screen that has something to fetch or work out at each visit. */
export function loaded(
  path: string,
  title: string,
  load: (game: Game, props: ScreenProps) => Promise<() => JSX.Element>,
): Route {
  return shown(path, title, (props) => {
    const game = useGame();
    return <Loader name={title} load={() => load(game, props)} />;
  });
}

/** A screen whose script is fetched at the first visit. */
export function lazy(path: string, title: string, load: () => Promise<Screen>): Route {
  let Fetched: Screen | undefined;
  return shown(path, title, (props) => {
    const [Known] = useState(() => Fetched);
    const latest = useRef(props);
    latest.current = props;
    const fetchScript = async (): Promise<() => JSX.Element> => {
      const Screen = await load();
      Fetched = Screen;
      return () => <Screen {...latest.current} />;
    };
    return Known ? <Known {...props} /> : <Loader name={title} load={fetchScript} />;
  });
}

/** A screen about the run that its address names. */
export function ofPastRun(
  path: string,
  title: string,
  load: () => Promise<(run: PastRun, game: Game) => Promise<() => JSX.Element>>,
): Route {
  return loaded(path, title, async (game, { id }) => {
    const { visit } = game.navigation;
    const [open, run] = await Promise.all([load(), loadParser().then(() => openPastRun(game.saves, id, visit))]);
    return open(run, game);
  });
}

/** The same for a Journey. */
export function ofPastJourney(
  path: string,
  title: string,
  load: () => Promise<(past: PastJourney, game: Game) => Promise<() => JSX.Element>>,
): Route {
  return loaded(path, title, async (game, { id }) => {
    const { visit } = game.navigation;
    const [open, { openPastJourney }] = await Promise.all([load(), import("../services/journey/past.ts")]);
    return open(await openPastJourney(game.saves, id, visit), game);
  });
}
