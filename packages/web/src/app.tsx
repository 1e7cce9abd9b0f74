import "./fonts.ts";
import type { WorldRegistry } from "@walkers-wake/worlds";
import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatRoute, parseRoute, type Route, startRun } from "./route.ts";
import { TableLoader } from "./screens/table-loader.tsx";
import { Title } from "./screens/title.tsx";
import { WorldSelect } from "./screens/world-select.tsx";

function App({ registry }: { registry: WorldRegistry }): JSX.Element {
  const [route, go] = useState<Route>(() => parseRoute(location.search, registry));
  useEffect(() => history.replaceState(null, "", location.pathname + formatRoute(route)), [route]);
  const toWorlds = (): void => go({ screen: "worlds" });

  if (route.screen === "title") return <Title onPlay={toWorlds} />;
  if (route.screen === "worlds") {
    return (
      <WorldSelect
        worlds={[...registry.values()]}
        message={route.message}
        onPlay={(entry, seed) => go(startRun(entry, seed))}
        onBack={() => go({ screen: "title" })}
      />
    );
  }
  const { entry, run } = route;
  return (
    <TableLoader key={run} entry={entry} run={run} onRestart={(seed) => go(startRun(entry, seed))} onLeave={toWorlds} />
  );
}

export function mountApp(registry: WorldRegistry): void {
  const root = document.getElementById("app") as HTMLElement;
  root.replaceChildren();
  render(<App registry={registry} />, root);
}
