import type { WorldPackage } from "@walkers-wake/worlds/package";
import { THE_JOURNEY } from "@walkers-wake/worlds/packs";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { useBalancing } from "../balance/use-balance.ts";
import { Watching } from "../balance/watching.tsx";
import type { Keeper } from "../draft/keeper.ts";
import { PANELS, panelFor, panelsOf } from "../panels/index.ts";
import { usePictureArrivals } from "../pictures/arrivals.ts";
import { Playing } from "../trial/playing.tsx";
import { Bar } from "./bar.tsx";
import { type Bench, BenchContext, type Menu } from "./bench.ts";
import { focusField, focusStart, isPhone, keepArrowKeys } from "./focus.ts";
import { type Film, useHost } from "./host.ts";
import { MenuDialog } from "./menu-dialog.tsx";
import { Notice, type Told } from "./notice.tsx";
import { themeStyle } from "./use-look.ts";
import { usePlace } from "./use-place.ts";
import { useUndoKeys } from "./use-undo-keys.ts";

export function Editor({ keeper }: { keeper: Keeper }): JSX.Element {
  const host = useHost();
  const { draft } = keeper;
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  const { at, setAt, last } = usePlace();
  const [told, setTold] = useState<Told | null>(null);
  const [menu, ask] = useState<Menu | null>(null);
  const panels = panelsOf(draft.files);
  const panel = panels.find(({ id }) => id === at.panel) ?? PANELS[0];
  last.set(panel.id, at.item);
  const addressOf = (id: string, item?: string): string =>
    String(new URLSearchParams({ workshop: keeper.id, panel: id, ...(item && { item }) }));
  const address = addressOf(panel.id, at.item);
  const sound = useRef<WorldPackage | null>(null);
  sound.current = draft.report.value ?? sound.current;
  const [lastWatched, setWatched] = useState<Film | null>(null);
  const watched = host.query.has("watch") ? lastWatched : null;
  const played = host.query.has("play") || watched ? sound.current : null;
  useLayoutEffect(() => {
    keeper.onChange = refresh;
    const catchUp = (): unknown => keeper.save().then(() => keeper.catchUp());
    document.addEventListener("visibilitychange", catchUp);
    const stop = draft.subscribe(refresh);
    return () => {
      stop();
      document.removeEventListener("visibilitychange", catchUp);
    };
  }, []);
  useLayoutEffect(() => void (played || host.go(address, "amend")), [address, !played]);
  useEffect(() => host.setTitle(`${draft.name} · Workshop`));
  useEffect(() => {
    if (keeper.hasForked)
      host.say("Another tab changed or deleted this draft, so your work here is now a draft of its own.");
  }, [keeper.id]);
  useEffect(() => void (played || focusStart()), [!played]);
  useUndoKeys(draft);
  useBalancing(draft);

  const bench: Bench = {
    ...{ draft, ask, item: at.item },
    open(id, item) {
      setAt({ panel: id, item });
      // On a phone a card is a page of its own, so the browser's Back returns to the list.
      const isNewPage = isPhone() && id === "cards" && item && !host.query.has("item");
      if (played || isNewPage) host.go(addressOf(id, item), "tab");
    },
    tell: (title, lines = []) => setTold({ title, lines, files: draft.files }),
    watch(run) {
      setWatched(run);
      host.go(`${address}&watch`, "tab");
    },
    play(card) {
      const { value, added } = draft.checked();
      if (value || !added) host.go(`${address}&play${card ? `=${encodeURIComponent(card)}` : ""}`, "tab");
      else if (added.pack.extends === THE_JOURNEY) host.playJourney(added, card);
      else host.say(`Install the world “${added.pack.extends}” under Mods to play this pack.`);
    },
    reveal(file, path) {
      const { panel: id, item } = panelFor(draft, file, path);
      bench.open(id, item);
      focusField(file, path);
    },
  };
  usePictureArrivals(bench, host);
  const dialog = menu && <MenuDialog key={menu} {...menu} onClose={() => ask(null)} />;
  const onLeave = (): void => host.go(address, "tab");
  if (played)
    return (
      <BenchContext.Provider value={bench}>
        {watched ? (
          <Watching run={watched} world={played} {...{ dialog, onLeave }} />
        ) : (
          <Playing world={played} card={host.query.get("play") || undefined} {...{ dialog, onLeave }} />
        )}
      </BenchContext.Provider>
    );
  return (
    <BenchContext.Provider value={bench}>
      <main class="ws" style={themeStyle(draft)} onKeyDown={keepArrowKeys} onClickCapture={host.stopSecondClick}>
        <Bar
          keeper={keeper}
          onBack={() => (isPhone() && panel.id === "cards" && at.item ? bench.open("cards") : host.leave())}
        />
        <nav class="ws-tabs" aria-label="Parts of the world">
          {panels.map(({ id, label, badge }) => (
            <button
              key={id}
              type="button"
              aria-current={id === panel.id}
              tabIndex={id === panel.id ? 0 : -1}
              onClick={() => bench.open(id, last.get(id))}
            >
              {label}
              {badge?.(draft)}
            </button>
          ))}
        </nav>
        <panel.View key={panel.id} />
        <Notice told={told} onClose={() => setTold(null)} />
        {dialog}
      </main>
    </BenchContext.Provider>
  );
}
