import type { JSX } from "preact";
import { childOf, isSame, itemsOf } from "../json/paths.ts";
import { explanationOf, helpOf, SHIPPED_ONLY } from "../schema/help.ts";
import { isLegal } from "../schema/scope.ts";
import type { Group, Slot } from "../schema/shape.ts";
import { labelOf } from "../schema/words.ts";
import { Tool } from "../shell/tool.tsx";
import { askForEffect } from "./effect.tsx";
import { type FieldProps, useForm, useLegal } from "./form.ts";
import { addition, Drop, Strays } from "./members.tsx";
import { At } from "./notes.tsx";

export interface SheetProps extends FieldProps<Group> {
  /** Which of its fields to show, where another panel has the rest. */
  only?(key: string): boolean;
  /** Whether fields that its schema does not have are left alone. */
  readonly isLoose?: boolean;
}

/** Optional, but never behind a button: there is always somewhere to drop a picture, and to sign. */
const ALWAYS_SHOWN = ["insetKey", "author", "license"];

function Toggle({ shape, path, value, name }: FieldProps<Group> & { name: string }): JSX.Element | null {
  const { draft, file, scope } = useForm();
  const { usual } = shape.fields.get(name) as Slot;
  const [at, written] = [[...path, name], childOf(value, name)];
  const isOn = Boolean(written ?? usual);
  const flipped = !isOn === Boolean(usual) ? undefined : !isOn;
  if (written === undefined && !isLegal(scope(at), flipped)) return null;
  return (
    <At path={at} value={written}>
      <label class="ws-toggle" title={helpOf(name, shape.fields.get(name))}>
        <input type="checkbox" checked={isOn} onChange={() => draft.set(file, at, flipped)} />
        {labelOf(name, shape.part)}
      </label>
    </At>
  );
}

/** What the boxes and buttons at a sheet's foot are for. A tooltip would not show to a finger or a keyboard. */
function Glossary({ shape, keys }: { shape: Group; keys: readonly string[] }): JSX.Element | null {
  const entries = keys.map((key) => [key, helpOf(key, shape.fields.get(key))] as const).filter(([, help]) => help);
  return entries.length === 0 ? null : (
    <details class="ws-glossary">
      <summary>{entries.length > 1 ? "What do these mean?" : "What does this mean?"}</summary>
      <dl>
        {entries.map(([key, help]) => (
          <div key={key}>
            <dt>{labelOf(key, shape.part)}</dt>
            <dd>{help}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

/** A group as labelled rows. What it could have too, and is legal there, is a row of buttons at its foot. */
export function Sheet(props: SheetProps): JSX.Element {
  const { shape, path, value, only, isLoose } = props;
  const form = useForm();
  const isIdle = (key: string): boolean => {
    const written = childOf(value, key);
    return SHIPPED_ONLY.includes(key) && itemsOf(childOf(written, "items") ?? written).length === 0;
  };
  const slots = [...shape.fields].filter(
    ([key, slot]) =>
      (only?.(key) ?? true) &&
      !isIdle(key) &&
      !(slot.shape.type === "word" && isSame(slot.shape.words, [childOf(value, key)])),
  );
  // An upgrade's missing flag is its card's, and so is neither on nor off.
  const isToggle = ({ shape: { type } }: Slot): boolean => type === "flag" && path.at(-1) !== "upgrade";
  const shownValue = (key: string, { usual }: Slot): unknown => {
    const written = childOf(value, key);
    if (written === undefined && ALWAYS_SHOWN.includes(key) && path.at(-1) !== "upgrade") return "";
    if (written === undefined) return typeof usual === "object" ? undefined : usual;
    return typeof usual === "object" && isSame(written, usual) ? undefined : written;
  };
  const [toggles, others] = [true, false].map((is) => slots.filter(([, slot]) => isToggle(slot) === is)) as [
    typeof slots,
    typeof slots,
  ];
  const absent = others.filter(([key, slot]) => shownValue(key, slot) === undefined);
  const offers = useLegal(form, path, () =>
    absent.flatMap(([key, slot]) => {
      const { why, note } = addition(form, props, key);
      return why ? [] : [{ key, slot, note }];
    }),
  );
  const add = (key: string, slot: Slot): void => {
    const at = [...path, key];
    const isEffect = slot.shape.type === "kinds" && slot.shape.part === "effect" && path.at(-1) !== "upgrade";
    if (slot.shape.type === "kinds" && isEffect && slot.usual) askForEffect(form, slot.shape, at);
    else addition(form, props, key).take();
  };
  return (
    <div class="ws-sheet">
      {others.map(([key, slot]) => {
        const [shown, label] = [shownValue(key, slot), labelOf(key, shape.part)];
        return shown === undefined ? null : (
          <div key={key} class={`ws-row ws-row-${slot.shape.type}`}>
            <span class="ws-label" title={helpOf(key, slot)}>
              {label}
            </span>
            <div class="ws-value">
              <form.Field shape={slot.shape} path={[...path, key]} value={shown} label={label} />
              {explanationOf(key) && <p class="ws-help">{explanationOf(key)}</p>}
            </div>
            {childOf(value, key) !== undefined && !ALWAYS_SHOWN.includes(key) && <Drop {...props} name={key} />}
          </div>
        );
      })}
      <div class="ws-extras">
        {toggles.map(([key]) => (
          <Toggle key={key} {...props} name={key} />
        ))}
        {!isLoose && <Strays {...props} />}
      </div>
      <div class="ws-extras">
        {offers.map(({ key, slot, note }) => {
          const label = labelOf(key, shape.part);
          return (
            <Tool key={key} icon="add" label={`Add ${label}`} text={label} hint={note} onClick={() => add(key, slot)} />
          );
        })}
      </div>
      <Glossary shape={shape} keys={[...toggles.map(([key]) => key), ...offers.map(({ key }) => key)]} />
    </div>
  );
}
