import { joinLines, type Line, line } from "@walkers-wake/engine";
import {
  type Atlas,
  type Door,
  dearerText,
  ENCOUNTER,
  type Facts,
  guestOf,
  pressureText,
  sceneOf,
  stepsText,
  THE_WAKE,
  WORLD_COUNT,
} from "@walkers-wake/journey";
import { type Face, sheetOf } from "@walkers-wake/renderer-pixi";
import type { ComponentChildren, JSX } from "preact";
import type { Journey } from "../../services/journey/journey.ts";
import { entryOf, journeyPicture } from "../../services/journey/scenery.ts";
import { worldPoster } from "../../services/pictures.ts";
import { useAdvisedPick } from "../../table/hint/pick-hint.tsx";
import { maskFace, Named, RulesOf, useCards } from "../../table/journey/cards.tsx";
import { coloursOf } from "../../ui/colours.ts";
import { RichText } from "../../ui/rich-text.tsx";
import { Lately } from "./scene.tsx";
import { Step } from "./step.tsx";
import { Teaching } from "./teaching.tsx";

function Row({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div>
      <dt class="kicker">{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function RuleRow({ label, face }: { label: string; face: Face }): JSX.Element {
  const { atlas, look } = useCards();
  const { threat } = atlas.rules.wake;
  const namesThreat = sheetOf(look.world, face).text.some(({ sentences }) =>
    sentences.flat().some(({ card }) => card === threat),
  );
  return (
    <Row label={label}>
      <Named face={face} /> <RulesOf face={face} />
      {namesThreat && <small>{threat} is a hazard of the last fight.</small>}
    </Row>
  );
}

function stopText(atlas: Atlas, facts: Facts, stop: string): [name: string, offers: Line] {
  if (stop === ENCOUNTER) return ["An encounter", line`Someone or something, and a choice with a price.`];
  const { name, options } = sceneOf(atlas, stop);
  const offers = options.map(({ steps }) => joinLines(stepsText(atlas, facts, steps), " "));
  return [name, line`${offers.length > 1 ? "Either: " : ""}${joinLines(offers, " Or: ")}`];
}

interface DoorProps {
  readonly facts: Facts;
  readonly door: Door;
  readonly option: number;
  /** In a replay, it stands in for the button. */
  readonly mark?: ComponentChildren;
  onTake?(): void;
}

export function DoorPanel({ facts, door, option, mark, onTake }: DoorProps): JSX.Element {
  const { edition, atlas, look } = useCards();
  const entry = entryOf(edition, door.world);
  const { meta } = entry;
  const isAdvised = useAdvisedPick()?.option === option;
  const isWake = door.world === THE_WAKE;
  const guest = isWake ? null : guestOf(atlas, door.world);
  const [stop, offers = []] = door.stop === null ? [] : stopText(atlas, facts, door.stop);
  // Both Doors lead to the Wake, and differ only in the way there.
  const name = isWake && stop ? stop : meta.name;
  const picture =
    (isWake && journeyPicture(atlas, atlas.scenes[door.stop ?? ""]?.insetKey ?? "")) || worldPoster(entry);
  return (
    <li class={`door ${isAdvised ? "advised" : ""}`} style={coloursOf(entry)}>
      {picture && <img src={picture} alt="" />}
      <p class="kicker">
        Door {option + 1} of {facts.question?.options.length}
        {isWake && " · To the Wake, by way of"}
      </p>
      <h2>{name}</h2>
      {!isWake && <p class="world-tagline">{meta.tagline}</p>}
      <dl>
        {!isWake && <Row label="World">{meta.help[0]}</Row>}
        {guest && <Row label="Toll">{dearerText(atlas, guest, facts.route.length + 1)}</Row>}
        {door.omens.map((omen) => (
          <RuleRow key={omen} label="Omen" face={omen} />
        ))}
        {guest && <RuleRow label="Mask" face={maskFace(look, guest.mask)} />}
        {guest && (
          <Row label="Memories">
            Win one:{" "}
            {guest.memories.map((id) => (
              <Named key={id} face={id} />
            ))}
          </Row>
        )}
        {stop && (
          <Row label="Stop">
            {!isWake && <b>{stop}.</b>} <RichText spans={offers} />
          </Row>
        )}
      </dl>
      {onTake ? (
        <button type="button" class="button primary" aria-label={`Take this Door: ${name}`} onClick={onTake}>
          Take this Door
        </button>
      ) : (
        mark
      )}
    </li>
  );
}

export function DoorStep({ journey, doors }: { journey: Journey; doors: readonly Door[] }): JSX.Element {
  const { atlas, look } = useCards();
  const { route, setup } = journey.view;
  const stage = route.length + 1;
  const isLast = stage > WORLD_COUNT;
  const hasOmen = doors.some(({ omens }) => omens.length > 0);
  return (
    <Step
      title={isLast ? "Two ways to the Wake" : "Choose a Door"}
      kicker={isLast ? "The last Door" : `World ${stage} of ${WORLD_COUNT}`}
    >
      <Lately journey={journey} />
      <Teaching topics={hasOmen ? ["Omen", "Mask"] : ["Mask"]} />
      <ul class="doors">
        {doors.map((door, option) => (
          <DoorPanel
            key={option}
            facts={journey.view}
            {...{ door, option }}
            onTake={() => journey.dispatch({ type: "Pick", option })}
          />
        ))}
      </ul>
      <p class="pressure">
        <span class="kicker">Whichever you take</span> {pressureText(atlas, setup.depth, stage)}
      </p>
      {isLast && (
        <dl class="phases">
          {route.map(({ world }, place) => (
            <RuleRow key={world} label={`Phase ${place + 1}`} face={maskFace(look, guestOf(atlas, world).mask)} />
          ))}
        </dl>
      )}
    </Step>
  );
}
