import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useGame } from "../services/game.ts";
import { isOutdated } from "../services/offline/deploys.ts";
import { Refused } from "../services/saves/refused.ts";
import { Failure, Trouble } from "./failure.tsx";

type Loaded = () => JSX.Element;

interface LoaderProps {
  readonly name: string;
  /** Whether it is only a part of a screen. */
  readonly isPart?: boolean;
  load(): Promise<Loaded>;
}

/** Shows `name` while a screen's code, data and pictures are fetched. */
export function Loader({ name, isPart, load }: LoaderProps): JSX.Element {
  const game = useGame();
  const [loaded, setLoaded] = useState<{ Screen: Loaded } | { message: string } | null>(null);
  const [retries, setRetries] = useState(0);
  useEffect(() => {
    let isWanted = true;
    load().then(
      (Screen) => setLoaded({ Screen }),
      async (error) => {
        if (error instanceof Refused) setLoaded({ message: error.message });
        // A browser remembers that a script failed until the page is loaded again.
        else if (retries > 0 && navigator.onLine && isWanted) game.reload();
        // The script went with a deploy, and the new build has this screen too. A reload would lose what is not saved.
        else if (!game.saves.database.trouble && (await isOutdated()) && isWanted) game.reload();
        else setLoaded({ message: `${name} could not be loaded. Check your connection.` });
      },
    );
    return () => {
      isWanted = false;
    };
  }, [retries]);
  if (loaded === null)
    return (
      <p class="notice" role="status">
        {name}
      </p>
    );
  if ("Screen" in loaded) return <loaded.Screen />;
  const retry = (): void => {
    setLoaded(null);
    setRetries(retries + 1);
  };
  const Failed = isPart ? Trouble : Failure;
  return <Failed message={loaded.message} onRetry={retry} />;
}
