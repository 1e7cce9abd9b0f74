import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import UniversalRouter from "universal-router/sync";
import { useGame } from "../services/game.ts";
import { pathsOf } from "../services/route/address.ts";
import { Boundary } from "../ui/failure.tsx";
import { setTitle } from "../ui/use-title.ts";
import type { Route } from "./route.tsx";
import { ROUTES } from "./routes.ts";

type Match = Route & { readonly id: string };

const router = new UniversalRouter<Match | null>(
  ROUTES.map((route) => ({ path: route.path, action: (_, { id = "" }) => ({ ...route, id: String(id) }) })),
  { errorHandler: () => null },
);

/** The screen that the address names. One that names none is the title's. */
export function Screen(): JSX.Element {
  const { search, hash, screen } = useGame().navigation.visit;
  const match = useMemo(() => {
    const [first] = [...pathsOf(search, hash), "/"].flatMap((path) => router.resolve(path) ?? []);
    // Before the screen's own effects, which may name it more exactly.
    setTitle(first?.title);
    return first as Match;
  }, [search, hash, screen]);
  return (
    <Boundary key={screen}>
      <match.Screen id={match.id} />
    </Boundary>
  );
}
