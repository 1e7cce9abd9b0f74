import { type CardId, counted, formatCard, nameOf, type SeenCard, templateOf, type World } from "@walkers-wake/engine";
import { contains, isHazard, type Layout, type Point, type Rect, type Slot } from "@walkers-wake/renderer-pixi";
import { type CSSProperties, type DOMAttributes, Fragment, type JSX } from "preact";
import { useRef } from "preact/hooks";
import { isKeyed } from "../../services/input/focus.ts";
import { Key } from "../../ui/chip.tsx";
import { Glyph } from "../../ui/rich-text.tsx";
import type { Controls } from "../controls/controls.ts";
import { numbered } from "../controls/use-keys.ts";
import { outcomeId } from "./outcome-tags.tsx";
import { place } from "./place.ts";

/** How far a press must move to be a drag, in pixels. */
const DRAG_DISTANCE = 10;

/** The focus ring goes round the card as it is drawn while focused, which is larger than its button. */
function ringAround(card: Rect, button: Rect): CSSProperties {
  const [top, left] = [card.y - button.y, card.x - button.x];
  const [bottom, right] = [button.height - card.height - top, button.width - card.width - left];
  return { "--ring": `${top}px ${right}px ${bottom}px ${left}px` };
}

export function accessibleName(world: World, card: SeenCard): string {
  const frozen = card.frozen ? ` Frozen for ${counted(card.frozen, "turn")}.` : "";
  if (card.templateId === null) return `Concealed hazard, seen with ${card.depth} Light.${frozen}`;
  const template = templateOf(world, card.templateId);
  const progress = card.progress && template.kind === "world" ? ` Progress ${card.progress} of ${template.cost}.` : "";
  const timer = card.timer ? ` Hatches ${card.timer === 1 ? "this turn" : `in ${card.timer} turns`}.` : "";
  return formatCard(world, card.templateId) + progress + timer + frozen;
}

interface CardButtonsProps {
  readonly layout: Layout;
  readonly controls: Controls;
  /** Without a Discard button under each, a hazard is selected and then discarded. */
  readonly hasDiscards: boolean;
  /** What a hint says to do with each of its cards. */
  readonly advised?: ReadonlyMap<CardId, string>;
  /** Where the canvas has each card, which may trail the run: a click must hit what the player sees. */
  readonly drawn: ReadonlyMap<CardId, Slot>;
}

/** A real button over each card on the canvas. These take all input: pointer, keyboard and screen reader. */
export function CardButtons({ layout, controls, hasDiscards, advised, drawn }: CardButtonsProps): JSX.Element {
  const { world, position } = controls.run;
  const { view, available } = position;
  const { playLine } = layout;
  const { outcomes } = controls;
  const keys = numbered(controls);
  const press = useRef<{ cardId: CardId; from: Point; dragged: boolean; byTouch: boolean } | null>(null);
  const isDealt = view.hand.every((card) => drawn.has(card.id));
  const pointOf = (event: PointerEvent): Point => ({ x: event.clientX, y: event.clientY });
  const cardAt = (at: Point): CardId | null =>
    [...layout.slots].find(([, slot]) => contains(slot.exposed, at))?.[0] ?? null;

  function move(event: PointerEvent, cardId: CardId): void {
    const current = press.current;
    if (current?.cardId !== cardId || event.buttons !== 1 || available.question || playLine === null) return;
    const at = pointOf(event);
    // Once a drag has been cancelled, moving on does not pick the card up again.
    const goesOn = current.dragged
      ? controls.held
      : Math.hypot(at.x - current.from.x, at.y - current.from.y) > DRAG_DISTANCE;
    if (!goesOn) return;
    current.dragged = true;
    controls.hold(cardId, at, cardAt(at));
  }

  /** A finger does not hover, and focus counts only when keys have moved it. */
  function pointing(cardId: CardId, atDiscard: boolean): DOMAttributes<HTMLButtonElement> {
    const leave = (): void => {
      if (controls.held?.cardId === cardId) controls.letGo();
      else if (controls.pointed?.cardId === cardId) controls.point(null);
    };
    return {
      onPointerEnter: ({ pointerType }) => pointerType !== "touch" && controls.point(cardId, atDiscard),
      onPointerLeave: leave,
      onFocus: () => isKeyed() && controls.point(cardId, atDiscard),
      onBlur: leave,
    };
  }

  function cardButton(card: SeenCard, { exposed, raised }: Slot): JSX.Element {
    const { id } = card;
    const isOption = controls.options.includes(id);
    const shortcut = keys.includes(id) ? String((keys.indexOf(id) + 1) % 10) : undefined;
    return (
      <button
        type="button"
        class={`hit ${drawn.has(id) ? "" : "undealt"} ${isOption || available.playable.includes(id) ? "usable" : ""}`}
        style={{ ...place(exposed), ...ringAround(raised, exposed) }}
        data-card={card.templateId ?? undefined}
        data-card-id={id}
        aria-label={accessibleName(world, card)}
        aria-pressed={isOption ? controls.picked.includes(id) : undefined}
        aria-current={controls.selected === id || undefined}
        aria-describedby={outcomes.has(id) ? outcomeId(id) : undefined}
        aria-keyshortcuts={shortcut}
        {...pointing(id, false)}
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          press.current = { cardId: id, from: pointOf(event), dragged: false, byTouch: event.pointerType !== "mouse" };
          event.currentTarget.setPointerCapture(event.pointerId);
        }}
        onPointerMove={(event) => move(event, id)}
        onPointerUp={(event) => controls.held && controls.drop(cardAt(pointOf(event)), event.clientY < (playLine ?? 0))}
        onLostPointerCapture={() => controls.held && controls.letGo()}
        onClick={(event) => {
          // A drag ends with a click on the card that it began on. A key press has no click count.
          if (!press.current?.dragged || event.detail === 0)
            controls.press(id, event.detail > 0 && press.current?.byTouch);
          press.current = null;
        }}
      >
        {shortcut && <Key name={shortcut} />}
        {advised?.has(id) && <i class="hint-flag" data-role={advised.get(id)} />}
      </button>
    );
  }

  function discardButton(card: SeenCard, { exposed }: Slot): JSX.Element {
    const width = Math.min(exposed.width - 4, Math.max(104, 136 * layout.unit));
    const rect = {
      x: exposed.x + (exposed.width - width) / 2,
      y: exposed.y + exposed.height + 6 * layout.unit,
      width,
      height: layout.undo.height,
    };
    return (
      <button
        type="button"
        class="chip"
        style={place(rect)}
        aria-label={`Discard ${nameOf(card)}`}
        {...pointing(card.id, true)}
        onClick={() => controls.take({ type: "DiscardHazard", cardId: card.id })}
      >
        <Glyph icon="discard" />
        Discard{view.discardsLeft > 1 && ` ×${view.discardsLeft}`}
        <Key name="D" />
      </button>
    );
  }

  const row = (label: string, hazards: boolean): JSX.Element => (
    <section aria-label={label}>
      {view.hand
        .filter((card) => isHazard(world, card) === hazards)
        .map((card) => {
          const slot = drawn.get(card.id) ?? (layout.slots.get(card.id) as Slot);
          const canDiscard = hasDiscards && available.discardable.includes(card.id) && isDealt && !controls.held;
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
