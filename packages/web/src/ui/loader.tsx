import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

type Loaded = () => JSX.Element;

/** Shows `name` while a screen's code and pictures are fetched. */
export function Loader({ name, load }: { name: string; load(): Promise<Loaded> }): JSX.Element {
  const [loaded, setLoaded] = useState<{ Screen: Loaded } | "failed" | null>(null);
  useEffect(() => {
    load().then(
      (Screen) => setLoaded({ Screen }),
      () => setLoaded("failed"),
    );
  }, []);
  if (loaded === null)
    return (
      <p class="notice" role="status">
        {name}
      </p>
    );
  if (loaded !== "failed") return <loaded.Screen />;
  return (
    <main class="screen failure">
      <p class="alert" role="alert">
        {name} could not be loaded. Check your connection.
      </p>
      <div class="buttons">
        <button type="button" class="button primary" onClick={() => location.reload()}>
          Try again
        </button>
        <button type="button" class="button" onClick={() => location.assign(location.pathname)}>
          Title screen
        </button>
      </div>
    </main>
  );
}
