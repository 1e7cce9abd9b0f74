import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Failure } from "./failure.tsx";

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
  return <Failure message={`${name} could not be loaded. Check your connection.`} />;
}
