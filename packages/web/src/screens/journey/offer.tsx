// Cards or Keepsakes on offer: in a world, in a dialog over the table, and between worlds, on the road.
import { some } from "@walkers-wake/engine";
import { isKeepsake, MOST_PACK, type Offer, type Pick } from "@walkers-wake/journey";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Journey } from "../../services/journey/journey.ts";
import { HintButton, HintNote, useAdvisedPick, usePickHint } from "../../table/hint/pick-hint.tsx";
import { Named, Names } from "../../table/journey/cards.tsx";
import { Spread } from "../../table/journey/spread.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { SceneBanner } from "./scene.tsx";
import { Step } from "./step.tsx";
import { Teaching } from "./teaching.tsx";

interface OfferProps {
  readonly journey: Journey;
  readonly offer: Offer;
}

interface Parts {
  readonly title: string;
  readonly body: JSX.Element;
  readonly buttons: JSX.Element;
}

function SwapDialog(props: OfferProps & { id: string; onClose(): void }): JSX.Element {
  const { journey, offer, id, onClose } = props;
  const { atlas, view } = journey;
  const [swap, setSwap] = useState<string | null>(null);
  const pick: Pick = { type: "Pick", option: offer.options.indexOf(id), swap: swap ?? "" };
  const advice = useAdvisedPick();
  const advised = advice?.option === pick.option ? advice.swap : undefined;
  return (
    <Dialog title="What will you leave?" class="gallery choice picking" onClose={onClose}>
      <p>
        For <Named face={id} />.{" "}
        {view.run && "What you leave is yours until this world’s Door, and stays behind there."}
      </p>
      <Spread
        ids={isKeepsake(atlas, id) ? view.keepsakes : view.pack}
        picked={swap}
        advised={advised}
        onPick={setSwap}
      />
      <footer>
        <Button primary disabled={swap === null} onClick={() => journey.dispatch(pick)}>
          {swap === null ? "Pick one" : `Leave ${swap}`}
        </Button>
        <Button onClick={onClose}>Back</Button>
      </footer>
    </Dialog>
  );
}

function useOffer({ journey, offer }: OfferProps, reserved?: number): Parts {
  const { atlas, view } = journey;
  const { from, options, price, canSwap } = offer;
  const [picked, setPicked] = useState<string | null>(null);
  const [isSwapping, setSwapping] = useState(false);
  const areKeepsakes = isKeepsake(atlas, options[0] ?? "");
  const carried = areKeepsakes ? view.keepsakes : view.pack;
  const take: Pick = { type: "Pick", option: Math.max(0, options.indexOf(picked ?? "")) };
  const refusal = journey.whyNot(take);
  const advice = useAdvisedPick();
  const advised = options[advice?.option ?? -1];
  const advisedWay =
    advice && (advice.option === null ? "pass" : picked !== advised ? null : advice.swap ? "swap" : "take");
  const noun = from === "memory" ? "Memory" : areKeepsakes ? "Keepsake" : "card";
  return {
    title: price > 0 ? `Buy ${some(1, noun)}` : `Take ${some(1, noun)}`,
    body: (
      <>
        <Teaching topics={from === "memory" ? ["Memory", "Keepsake"] : [areKeepsakes ? "Keepsake" : "Pack"]} />
        <Spread
          ids={options}
          reserved={reserved}
          widest={250}
          isOffer
          picked={picked}
          advised={advised}
          onPick={setPicked}
        />
        <Names label={areKeepsakes ? "Your Keepsakes" : `Your Pack, ${carried.length} of ${MOST_PACK}`} ids={carried} />
        {refusal && <p class="refusal">{refusal.message}</p>}
        {isSwapping && picked && <SwapDialog {...{ journey, offer }} id={picked} onClose={() => setSwapping(false)} />}
      </>
    ),
    buttons: (
      <>
        <Button
          primary
          advised={advisedWay === "take"}
          disabled={!picked || refusal !== null}
          onClick={() => journey.dispatch(take)}
        >
          {price > 0 ? `Pay ${price} max HP` : areKeepsakes ? "Take it" : "Add to Pack"}
        </Button>
        {canSwap && carried.length > 0 && (
          <Button advised={advisedWay === "swap"} disabled={!picked} onClick={() => setSwapping(true)}>
            {areKeepsakes ? "Trade" : "Swap"}
          </Button>
        )}
        <Button advised={advisedWay === "pass"} onClick={() => journey.dispatch({ type: "Pick", option: null })}>
          Pass
        </Button>
      </>
    ),
  };
}

export function OfferDialog({ onSeeTable, ...props }: OfferProps & { onSeeTable(): void }): JSX.Element {
  const { title, body, buttons } = useOffer(props);
  const isHinted = usePickHint().status !== "unasked";
  const kicker = props.offer.from === "bag" ? props.journey.atlas.rules.bag.template : "The Walker drops something";
  return (
    <Dialog title={title} kicker={kicker} class={`choice gallery picking draft ${isHinted ? "hinted" : ""}`}>
      {body}
      <HintNote />
      <footer>
        {buttons}
        <Button onClick={onSeeTable}>See table</Button>
        <HintButton />
      </footer>
    </Dialog>
  );
}

export function OfferStep({ crossed, ...props }: OfferProps & { crossed: string }): JSX.Element {
  const { view } = props.journey;
  const { title, body, buttons } = useOffer(props, view.scene ? 470 : 400);
  return (
    <Step title={title} kicker={view.scene ? undefined : "Through the Door"} buttons={buttons}>
      {view.scene ? <SceneBanner id={view.scene.id} /> : <p class="story">{crossed}</p>}
      {body}
    </Step>
  );
}
