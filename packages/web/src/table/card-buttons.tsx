import { type CardId, counted, formatCard, nameOf, type SeenCard, templateOf, type World } from "@walkers-wake/engine";
import { contains, isHazard, type Layout, type Point, type Slot } from "@walkers-wake/renderer-pixi";
import { Fragment, type JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Position } from "../run/run.ts";
import { Glyph } from "../ui/rich-text.tsx";
import type { Controls } from "./controls.ts";
import { place } from "./place.ts";

/** How far a press must move to be a drag, in pixels. */
const DRAG_DISTANCE = 10;

export function accessibleName(world: World, card: SeenCard): string {
  const frozen = card.frozen ? ` Frozen for ${counted(card.frozen, "turn")}.` : "";
  if (card.templateId === null) return `Concealed hazard, seen with ${card.depth} Light.${frozen}`;
  const template = templateOf(world, card.templateId);
  const progress = card.progress && template.kind === "world" ? ` Progress ${card.progress} of ${template.cost}.` : "";
  return formatCard(world, card.templateId) + progress + frozen;
}

interface CardButtonsProps {
  readonly world: World;
  readonly position: Position;
  readonly layout: Layout;
  readonly controls: Controls;
  /** Where the canvas has each card, which may trail the run: a click must hit what the player sees. */
  readonly drawn: ReadonlyMap<CardId, Slot>;
}

/** A real button over each card on the canvas. These take all input: pointer, keyboard and screen reader. */
export function CardButtons({
  world,
  position: { view, available },
  layout,
  controls,
  drawn,
}: CardButtonsProps): JSX.Element {
  const press = useRef<{ cardId: CardId; from: Point; dragged: boolean } | null>(null);
  const isDealt = view.hand.every((card) => drawn.has(card.id));
  const pointOf = (event: PointerEvent): Point => ({ x: event.clientX, y: event.clientY });
  const cardAt = (at: Point): CardId | null =>
    [...layout.slots].find(([, slot]) => contains(slot.exposed, at))?.[0] ?? null;

  function move(event: PointerEvent, cardId: CardId): void {
    const current = press.current;
    if (current?.cardId !== cardId || event.buttons !== 1 || available.question) return;
    const at = pointOf(event);
    // Once a drag has been cancelled, moving on does not pick the card up again.
    const goesOn = current.dragged
      ? controls.held
      : Math.hypot(at.x - current.from.x, at.y - current.from.y) > DRAG_DISTANCE;
    if (!goesOn) return;
    current.dragged = true;
    controls.hold(cardId, at, cardAt(at));
  }

  function cardButton(card: SeenCard, { exposed }: Slot): JSX.Element {
    const { id } = card;
    const isOption = controls.options.includes(id);
    return (
      <button
        type="button"
        class={`hit ${drawn.has(id) ? "" : "undealt"} ${isOption || available.playable.includes(id) ? "usable" : ""}`}
        style={place(exposed)}
        data-card={card.templateId ?? undefined}
        data-card-id={id}
        aria-label={accessibleName(world, card)}
        aria-pressed={isOption ? controls.picked.includes(id) : undefined}
        onPointerEnter={() => controls.point(id)}
        onPointerLeave={() => controls.point(null)}
        onFocus={() => controls.point(id)}
        onBlur={() => controls.held?.cardId === id && controls.letGo()}
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          press.current = { cardId: id, from: pointOf(event), dragged: false };
          event.currentTarget.setPointerCapture(event.pointerId);
        }}
        onPointerMove={(event) => move(event, id)}
        onPointerUp={(event) => controls.held && controls.drop(cardAt(pointOf(event)), event.clientY < layout.playLine)}
        onLostPointerCapture={() => controls.held && controls.letGo()}
        onClick={(event) => {
          // A drag ends with a click on the card that it began on. A key press has no click count.
          if (!press.current?.dragged || event.detail === 0) controls.press(id);
          press.current = null;
        }}
      />
    );
  }

  function discardButton(card: SeenCard, { exposed }: Slot): JSX.Element {
    const width = Math.min(exposed.width - 4, Math.max(84, 116 * layout.unit));
    const rect = {
      x: exposed.x + (exposed.width - width) / 2,
      y: exposed.y + exposed.height + 6 * layout.unit,
      width,
      height: Math.max(24, 30 * layout.unit),
    };
    return (
      <button
        type="button"
        class="chip"
        style={place(rect)}
        aria-label={`Discard ${nameOf(card)}`}
        onClick={() => controls.take({ type: "DiscardHazard", cardId: card.id })}
      >
        <Glyph icon="discard" />
        Discard{view.discardsLeft > 1 && ` ×${view.discardsLeft}`}
      </button>
    );
  }

  const row = (label: string, hazards: boolean): JSX.Element => (
    <section aria-label={label}>
      {view.hand
        .filter((card) => isHazard(world, card) === hazards)
        .map((card) => {
          const slot = drawn.get(card.id) ?? (layout.slots.get(card.id) as Slot);
          const canDiscard = available.discardable.includes(card.id) && isDealt && !controls.held;
          return (
            <Fragment key={card.id}>
              {cardButton(card, slot)}
              {canDiscard && discardButton(card, slot)}
            </Fragment>
          );
        })}
    </section>
  );
  return (
    <>
      {row("Hazards", true)}
      {row("Your cards", false)}
    </>
  );
}
