import { foldName } from "@walkers-wake/worlds";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Keeper } from "../draft/keeper.ts";
import { knowWorlds } from "../draft/pack.ts";
import { Editor } from "./editor.tsx";
import { Home } from "./home.tsx";
import { type Host, HostContext } from "./host.ts";
import { openDraft, startDraft } from "./opened.ts";

/** The draft that the address asks for. Rejects with why there is none. */
async function arrive(host: Host, id: string, from: string): Promise<Keeper> {
  if (id) {
    const keeper = await openDraft(host, id).catch(() => Promise.reject(new Error("That draft could not be read.")));
    return (
      keeper ?? Promise.reject(new Error("That draft is not in this browser. Export it there, and open the file here."))
    );
  }
  const source = [host.offered, ...host.sources].find((each) => each?.id === foldName(from));
  return source ? startDraft(host, source) : Promise.reject(new Error(`There is no world “${from}” to remix.`));
}

/** `?workshop` lists the drafts, `?workshop=ID` opens one, and `?workshop&from=WORLD` makes one. */
export function Workshop({ host }: { host: Host }): JSX.Element {
  knowWorlds(host.worlds);
  const [[id, from]] = useState(() => [host.query.get("workshop") ?? "", host.query.get("from") ?? ""] as const);
  const [keeper, setKeeper] = useState<Keeper | null>(null);
  const isAsked = Boolean(id || from);
  useEffect(() => {
    let isWanted = isAsked;
    const refuse = ({ message }: Error): void => {
      if (!isWanted) return;
      host.go("workshop", "replace");
      host.say(message);
    };
    if (isAsked) arrive(host, id, from).then(setKeeper, refuse);
    return () => {
      isWanted = false;
    };
  }, []);
  const waiting = (
    <p class="notice" role="status">
      Workshop
    </p>
  );
  return (
    <HostContext.Provider value={host}>
      {keeper ? <Editor keeper={keeper} /> : isAsked ? waiting : <Home />}
    </HostContext.Provider>
  );
}
