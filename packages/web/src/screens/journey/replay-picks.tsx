import { type Atlas, deckCards, isKeepsake, reworkTitle, sceneOf, stepsAt, stepsText } from "@walkers-wake/journey";
import type { JSX } from "preact";
import type { JourneyMove } from "../../services/journey/reel.ts";
import { optionNames, questionIn, takenIn } from "../../services/journey/told.ts";
import { useCards } from "../../table/journey/cards.tsx";
import { Spread } from "../../table/journey/spread.tsx";
import { Sentences } from "../../ui/rich-text.tsx";
import { DoorPanel } from "./doors.tsx";
import { SceneBanner } from "./scene.tsx";

export function headingOf(atlas: Atlas, { state: { question, scene } }: JourneyMove): string {
  if (question?.kind === "deck") return "The deck";
  if (question?.kind === "door") return "The Doors";
  if (question?.kind === "rework") return reworkTitle(question.how);
  if (question?.kind !== "offer") return scene ? sceneOf(atlas, scene.id).name : "The Door";
  const ware = isKeepsake(atlas, question.options[0] ?? "") ? "A Keepsake" : "A card";
  return { bag: atlas.rules.bag.template, walker: "The Walker’s drop", memory: "A Memory", scene: ware }[question.from];
}

/** The cards that a move's question shows. */
export function cardsIn(atlas: Atlas, move: JourneyMove): readonly string[] {
  const question = questionIn(move);
  if (question?.kind === "deck") return deckCards(atlas, question.options[takenIn(move.answer) ?? 0] ?? "");
  return question?.kind === "offer" || question?.kind === "rework" ? question.options : [];
}

const TAKEN = <b class="taken-mark kicker">Taken</b>;

/** The options of a question on the road, with the one that was taken marked. */
export function Options({ move }: { move: JourneyMove }): JSX.Element | null {
  const { atlas } = useCards();
  const { state, answer } = move;
  const { question, scene } = state;
  if (!question) return null;
  const [taken, ids] = [takenIn(answer), cardsIn(atlas, move)];
  const banner = scene && <SceneBanner id={scene.id} />;
  if (question.kind === "door")
    return (
      <ul class="doors">
        {question.options.map((door, option) => (
          <DoorPanel key={option} facts={state} {...{ door, option }} mark={option === taken && TAKEN} />
        ))}
      </ul>
    );
  if (question.kind === "offer" || question.kind === "rework")
    return <Spread ids={ids} reserved={360} widest={ids.length > 4 ? undefined : 250} taken={ids[taken ?? -1]} />;
  if (question.kind === "enter")
    return (
      <>
        {banner}
        <p class="story">{scene && sceneOf(atlas, scene.id).options[scene.taken ?? 0]?.after}</p>
      </>
    );
  return (
    <>
      {banner}
      <ul class={`offered ${question.kind}-options`} aria-label="Offered">
        {optionNames(atlas, question).map((name, option) => (
          <li key={option}>
            <b>{name}</b> {option === taken && TAKEN}
            {question.kind === "scene" && (
              <p>
                <Sentences lines={stepsText(atlas, state, stepsAt(atlas, question, option))} />
              </p>
            )}
          </li>
        ))}
      </ul>
      {ids.length > 0 && <Spread ids={ids} reserved={420} />}
    </>
  );
}
