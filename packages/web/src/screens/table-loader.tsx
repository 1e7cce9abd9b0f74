import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TableProps } from "../table/table-screen.tsx";

type Loaded = (props: TableProps) => JSX.Element;

/** The renderer and a world's art are fetched only once that world is chosen. */
export function TableLoader(props: TableProps): JSX.Element {
  const [loaded, setLoaded] = useState<{ Screen: Loaded } | "failed" | null>(null);
  useEffect(() => {
    import("../table/table-screen.tsx")
      .then(({ loadTable }) => loadTable(props.entry))
      .then(
        (Screen) => setLoaded({ Screen }),
        () => setLoaded("failed"),
      );
  }, []);
  if (loaded === null)
    return (
      <p class="notice" role="status">
        {props.entry.meta.name}
      </p>
    );
  if (loaded !== "failed") return <loaded.Screen {...props} />;
  return (
    <main class="screen failure">
      <p class="alert" role="alert">
        {props.entry.meta.name} could not be loaded. Check your connection.
      </p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        Try again
      </button>
    </main>
  );
}
