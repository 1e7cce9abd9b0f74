// The gift, the stops and the encounters: a picture, a story, a choice, and what came of it.

import { formatLine, sentence, upgradedId } from "@walkers-wake/engine";
import {
  type Door,
  GIFT,
  type JourneyEvent,
  type JourneyQuestion,
  journeyClause,
  sceneOf,
  stepsAt,
  stepsText,
  worldName,
} from "@walkers-wake/journey";
import type { ComponentChildren, JSX } from "preact";
import { quickest } from "../../services/first-visit.ts";
import type { Journey } from "../../services/journey/journey.ts";
import { journeyPicture } from "../../services/journey/scenery.ts";
import { useAdvisedPick } from "../../table/hint/pick-hint.tsx";
import { Named, RulesOf, useCards } from "../../table/journey/cards.tsx";
import { Button } from "../../ui/button.tsx";
import { Sentences } from "../../ui/rich-text.tsx";
import { Step } from "./step.tsx";
import { Teaching } from "./teaching.tsx";

function SceneView({ id, look, children }: { id: string; look: string; children: ComponentChildren }): JSX.Element {
  const { atlas } = useCards();
  const picture = journeyPicture(atlas, sceneOf(atlas, id).insetKey);
  return (
    <div class={`scene ${look}`}>
      {picture && <img src={quickest(picture)} alt="" />}
      <div>{children}</div>
    </div>
  );
}

/** A scene, small, above a question that it has led to. */
export function SceneBanner({ id }: { id: string }): JSX.Element {
  const { name, story } = sceneOf(useCards().atlas, id);
  return (
    <SceneView {...{ id }} look="banner">
      <h2>{name}</h2>
      <p>{story}</p>
    </SceneView>
  );
}

/** The card that an event is about, and whether its rules are news. */
function subjectOf(event: JourneyEvent): [id: string, isNew: boolean] | null {
  if (event.type === "Gained" || event.type === "Lost") return [event.id, event.type === "Gained"];
  if (event.type === "OmenAdded" || event.type === "OmenLifted") return [event.omen, event.type === "OmenAdded"];
  return event.type === "Upgraded" ? [event.id, true] : null;
}

/** What has been gained and lost since the last scene opened, or the last world ended. */
export function Lately({ journey: { atlas, events } }: { journey: Journey }): JSX.Element | null {
  const since = events.slice(events.findLastIndex(({ type }) => type === "SceneOpened" || type === "WorldCrossed") + 1);
  const changes = since.filter((event) => subjectOf(event) || event.type === "MaxHpChanged");
  if (changes.length === 0) return null;
  const alike = [...Map.groupBy(changes, (event) => JSON.stringify(event)).values()];
  // Two changes of max HP are each told, as they name no card to count.
  const groups = alike.flatMap((group) => (group[0]?.type === "MaxHpChanged" ? group.map((each) => [each]) : [group]));
  const told = groups.map((group, place) => {
    const event = group[0] as JourneyEvent;
    const [id, isNew] = subjectOf(event) ?? [];
    const words = journeyClause(atlas, event) ?? [];
    if (id === undefined) return <li key={place}>{formatLine(sentence(words))}</li>;
    // A card's name is a button here, and one that ends the line takes no full stop.
    const shown = words.at(-1)?.card ? words : sentence(words);
    const face = event.type === "Upgraded" ? upgradedId(id) : id;
    return (
      <li key={place}>
        {shown.map(({ text, card }) => (card ? <Named key={card} face={face} copies={group.length} /> : text))}{" "}
        {isNew && <RulesOf face={face} />}
      </li>
    );
  });
  const hasKeepsake = changes.some((event) => event.type === "Gained" && event.place === "keepsakes");
  return (
    <>
      <ul class="lately" aria-label="What came of it">
        {told}
      </ul>
      <Teaching topics={hasKeepsake ? ["Keepsake"] : []} />
    </>
  );
}

const kickerOf = (id: string): string => (id === GIFT ? "Before you go" : "On the way");

export function SceneStep(props: { journey: Journey; question: JourneyQuestion & { kind: "scene" } }): JSX.Element {
  const { journey, question } = props;
  const { atlas, view } = journey;
  const { name, story, options } = sceneOf(atlas, question.scene);
  const advised = useAdvisedPick()?.option;
  const ways = question.options.map((place, option) => {
    const steps = stepsAt(atlas, question, option);
    const refusal = journey.whyNot({ type: "Pick", option });
    const named = steps.flatMap((step) =>
      step.kind === "Gain"
        ? (step.template ?? [])
        : step.kind === "Omens" && step.by < 0
          ? (view.ahead?.omens[0] ?? [])
          : [],
    );
    return (
      <li key={place}>
        <button
          type="button"
          class={`way option ${option === advised ? "advised" : ""}`}
          aria-disabled={refusal !== null}
          onClick={() => journey.dispatch({ type: "Pick", option })}
        >
          <b class="way-label">{options[place]?.label}</b> <Sentences lines={stepsText(atlas, view, steps)} />{" "}
          {refusal && <span class="refusal">{refusal.message}</span>}
        </button>
        {[...new Set(named)].map((id) => (
          <p key={id} class="way-note">
            <Named face={id} /> <RulesOf face={id} />
          </p>
        ))}
      </li>
    );
  });
  return (
    <Step title={name} kicker={kickerOf(question.scene)}>
      <Teaching topics={question.scene === GIFT ? ["Pack"] : []} />
      <SceneView id={question.scene} look="large">
        <p class="story">{story}</p>
        <ul class="ways">{ways}</ul>
      </SceneView>
    </Step>
  );
}

/** A stop is over. */
export function EnterStep({ journey, door }: { journey: Journey; door: Door }): JSX.Element {
  const { atlas, view } = journey;
  const scene = view.scene && sceneOf(atlas, view.scene.id);
  const after = scene?.options[view.scene?.taken ?? 0]?.after;
  const buttons = (
    <Button primary onClick={() => journey.dispatch({ type: "Pick", option: 0 })}>
      On to {worldName(atlas, door.world)}
    </Button>
  );
  return (
    <Step title={scene?.name ?? "The Door"} kicker="On the way" buttons={buttons}>
      {view.scene && (
        <SceneView id={view.scene.id} look="large">
          <p class="story">{after ?? scene?.story}</p>
          <Lately journey={journey} />
        </SceneView>
      )}
    </Step>
  );
}
