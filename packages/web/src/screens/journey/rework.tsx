import { capital, formatLine, line, upgradeChanges, upgradedId } from "@walkers-wake/engine";
import { type JourneyQuestion, reworkable, reworkTitle, sceneOf } from "@walkers-wake/journey";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Journey } from "../../services/journey/journey.ts";
import { REWORK_DEEDS } from "../../services/text/pick-text.ts";
import { CardPicture } from "../../table/canvas/card-picture.tsx";
import { useViewport } from "../../table/canvas/use-viewport.ts";
import { useAdvisedPick } from "../../table/hint/pick-hint.tsx";
import { useCards } from "../../table/journey/cards.tsx";
import { Spread } from "../../table/journey/spread.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { RichText } from "../../ui/rich-text.tsx";
import { Lately, SceneBanner } from "./scene.tsx";
import { Step } from "./step.tsx";

function BeforeAndAfter({ id, onTake, onClose }: { id: string; onTake(): void; onClose(): void }): JSX.Element {
  const { look } = useCards();
  const { width, height } = useViewport().screen.size;
  const cardWidth = Math.floor(Math.max(140, Math.min(280, (width - 58) / 2, (height - 215) / 1.42)));
  return (
    <Dialog title={`Upgrade ${id}?`} class="upgrade" onClose={onClose}>
      <div class="before-after">
        {Object.entries({ Before: id, After: upgradedId(id) }).map(([label, face]) => (
          <figure key={label}>
            <figcaption class="kicker">{label}</figcaption>
            <CardPicture look={look} face={face} width={cardWidth} />
          </figure>
        ))}
      </div>
      <p>
        <b>What changes:</b> <RichText spans={upgradeChanges(look.world, upgradedId(id), "sentence")} />
      </p>
      <footer>
        <Button primary onClick={onTake}>
          Upgrade it
        </Button>
        <Button onClick={onClose}>Back</Button>
      </footer>
    </Dialog>
  );
}

/** "1 of 2", where a scene asks the same more than once. */
function countOf({ atlas, state: { scene, agenda } }: Journey, how: string): string | undefined {
  const among = (tasks: typeof agenda): number =>
    tasks.filter((task) => task.kind === "Rework" && task.how === how && !task.isRandom).length;
  const all = scene ? among(sceneOf(atlas, scene.id).options[scene.taken ?? 0]?.steps ?? []) : 0;
  return all > 1 ? `${all - among(agenda)} of ${all}` : undefined;
}

export function ReworkStep(props: { journey: Journey; question: JourneyQuestion & { kind: "rework" } }): JSX.Element {
  const { journey, question } = props;
  const { atlas, view } = journey;
  const { how, options } = question;
  const [picked, setPicked] = useState<string | null>(null);
  const advised = options[useAdvisedPick()?.option ?? -1];
  const take = (): unknown => journey.dispatch({ type: "Pick", option: options.indexOf(picked ?? "") });
  const buttons = how !== "upgrade" && (
    <Button primary disabled={picked === null} onClick={take}>
      {picked === null ? "Pick one" : formatLine(capital(line`${REWORK_DEEDS[how](picked)}`))}
    </Button>
  );
  return (
    <Step title={reworkTitle(how)} kicker={countOf(journey, how)} buttons={buttons}>
      {view.scene && <SceneBanner id={view.scene.id} />}
      <Lately journey={journey} />
      {how === "upgrade" && <small>Pick a card to see it before and after.</small>}
      <Spread ids={reworkable(atlas, view, how)} reserved={330} picked={picked} advised={advised} onPick={setPicked} />
      {how === "upgrade" && picked !== null && (
        <BeforeAndAfter id={picked} onTake={take} onClose={() => setPicked(null)} />
      )}
    </Step>
  );
}
