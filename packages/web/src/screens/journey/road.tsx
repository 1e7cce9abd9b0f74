import { narrateJourney } from "@walkers-wake/journey";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { topDialog } from "../../services/input/focus.ts";
import { shortcutOf } from "../../services/input/keys.ts";
import type { SavedJourney } from "../../services/journey/journeys.ts";
import { entryOf, journeyPicture, ROAD_THEME } from "../../services/journey/scenery.ts";
import { Atmosphere } from "../../table/canvas/ambience.tsx";
import { HintChip, HintNote } from "../../table/hint/pick-hint.tsx";
import { useCards } from "../../table/journey/cards.tsx";
import { PackDialog } from "../../table/journey/pack-dialog.tsx";
import { Route } from "../../table/journey/route.tsx";
import { Button } from "../../ui/button.tsx";
import { Chip } from "../../ui/chip.tsx";
import { Help } from "../../ui/help.tsx";
import { TitlePicture } from "../../ui/page.tsx";
import { Glyph } from "../../ui/rich-text.tsx";
import { SettingsDialog } from "../../ui/settings-dialog.tsx";
import { useTitle } from "../../ui/use-title.ts";
import { DeckStep } from "./decks.tsx";
import { DoorStep } from "./doors.tsx";
import { JourneyMenu } from "./journey-menu.tsx";
import { OfferStep } from "./offer.tsx";
import { ReworkStep } from "./rework.tsx";
import { EnterStep, SceneStep } from "./scene.tsx";
import { Wayside } from "./step.tsx";

type Panel = "pack" | "menu" | "help" | "settings";

const KEYS: Readonly<Record<string, Panel>> = { p: "pack", k: "pack", l: "pack", m: "menu", "?": "help" };

function Asked({ saved: { journey, edition } }: { saved: SavedJourney }): JSX.Element | null {
  const { question, route } = journey.view;
  switch (question?.kind) {
    case "deck":
      return <DeckStep journey={journey} decks={question.options} />;
    case "scene":
      return <SceneStep journey={journey} question={question} />;
    case "offer":
      return (
        <OfferStep
          journey={journey}
          offer={question}
          crossed={entryOf(edition, route.at(-1)?.world ?? "").meta.victory}
        />
      );
    case "rework":
      return <ReworkStep journey={journey} question={question} />;
    case "door":
      return <DoorStep journey={journey} doors={question.options} />;
    case "enter":
      return question.options[0] ? <EnterStep journey={journey} door={question.options[0]} /> : null;
    case undefined:
      return null;
  }
}

/** Between worlds: the route, what is carried, and the question in hand. */
export function Road({ saved }: { saved: SavedJourney }): JSX.Element {
  const { journey, slot } = saved;
  const { atlas, view, strides } = journey;
  const { isReady } = useCards();
  const [panel, open] = useState<Panel | null>(null);
  const onClose = (): void => open(null);
  useTitle(slot === "journey" ? "Journey" : "Practice · Journey");
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || topDialog()) return;
      const key = shortcutOf(event);
      if (key === "u") journey.undo();
      else if (Object.hasOwn(KEYS, key)) open(KEYS[key] as Panel);
    };
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);
  const links = [
    <Button key="help" onClick={() => open("help")}>
      How to play
    </Button>,
    <Button key="settings" onClick={() => open("settings")}>
      Settings
    </Button>,
  ];
  return (
    <Wayside class={`asking-${view.question?.kind}`}>
      <TitlePicture src={journeyPicture(atlas, "between")} />
      <Atmosphere theme={ROAD_THEME} danger={0} />
      <header class="road-header">
        <Route {...view} />
        <p class="road-hp">
          <Glyph icon="hp" />
          {view.maxHp} <span class="kicker">max HP</span>
        </p>
        {(slot !== "journey" || atlas.packs) && <p class="kicker">{slot === "journey" ? "Modded" : "Practice"}</p>}
        <nav aria-label="Journey">
          <Chip shortcut="U" disabled={!journey.canUndo} onClick={() => journey.undo()}>
            Undo
          </Chip>
          <HintChip />
          <Chip shortcut="P" onClick={() => open("pack")}>
            Pack
          </Chip>
          <Chip shortcut="M" onClick={() => open("menu")}>
            Menu
          </Chip>
        </nav>
      </header>
      <HintNote />
      {isReady && <Asked key={strides.length} saved={saved} />}
      <p class="unseen" role="log" aria-live="polite">
        {strides
          .at(-1)
          ?.events.flatMap((event) => narrateJourney(atlas, event) ?? [])
          .join(" ")}
      </p>
      {panel === "pack" && <PackDialog facts={view} onClose={onClose} />}
      {panel === "menu" && <JourneyMenu {...{ saved, links, onClose }} />}
      {panel === "help" && <Help isJourney onClose={onClose} />}
      {panel === "settings" && <SettingsDialog onClose={onClose} />}
    </Wayside>
  );
}
