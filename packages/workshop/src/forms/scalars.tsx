import { resourcesOf } from "@walkers-wake/engine";
import { statsOf } from "@walkers-wake/worlds/authoring";
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { legalNames } from "../schema/offers.ts";
import { isLegal } from "../schema/scope.ts";
import type { ShapeOf } from "../schema/shape.ts";
import { wordOf } from "../schema/words.ts";
import { type FieldProps, keyOf, useForm, useLegal } from "./form.ts";

const LONG_TEXT = 120;

export function NumberField({
  shape: { min, max, isWhole },
  path,
  value,
  label,
}: FieldProps<ShapeOf<"number">>): JSX.Element {
  const { draft, file } = useForm();
  // What is typed on the way to a number, such as nothing or "-", stays out of the draft.
  const [typed, setTyped] = useState<{ text: string; value: unknown } | null>(null);
  const text = typed && typed.value === value ? typed.text : String(value);
  return (
    <input
      type="number"
      class="ws-number"
      style={{ "--digits": Math.max(1, text.length) }}
      {...{ min, max, step: isWhole ? 1 : "any" }}
      inputMode={isWhole && min !== undefined && min >= 0 ? "numeric" : undefined}
      aria-label={label}
      value={text}
      onFocus={({ currentTarget }) => currentTarget.select()}
      // In WebKit, the press that gives the focus would then put a caret in place of the selection.
      onMouseDown={(event) => {
        if (document.activeElement === event.currentTarget) return;
        event.preventDefault();
        event.currentTarget.focus();
      }}
      onBlur={() => setTyped(null)}
      onInput={({ currentTarget: { value: next } }) => {
        const number = next === "" ? Number.NaN : Number(next);
        setTyped({ text: next, value: Number.isFinite(number) ? number : value });
        if (Number.isFinite(number)) draft.set(file, path, number, true);
      }}
    />
  );
}

interface SelectProps {
  readonly label: string;
  readonly value: unknown;
  /** One that is barred is there to be seen, and cannot be chosen. */
  readonly options: readonly { readonly value: unknown; readonly text: string; readonly isBarred?: boolean }[];
  onPick(value: unknown): void;
}

/** As wide as what it shows, so that it reads as a word. */
export function Select({ label, value, options, onPick }: SelectProps): JSX.Element {
  const all = options.some((option) => option.value === value) ? options : [{ value, text: String(value) }, ...options];
  const chosen = all.findIndex((option) => option.value === value);
  return (
    <span class="ws-select">
      <span aria-hidden="true">{all[chosen]?.text}</span>
      <select
        aria-label={label}
        value={String(value)}
        onChange={({ currentTarget }) => onPick(all[currentTarget.selectedIndex]?.value)}
      >
        {all.map((option, index) => (
          <option
            key={String(option.value)}
            value={String(option.value)}
            disabled={option.isBarred && index !== chosen}
          >
            {option.text}
          </option>
        ))}
      </select>
    </span>
  );
}

export function WordField({ shape: { words }, path, value, label }: FieldProps<ShapeOf<"word">>): JSX.Element {
  const form = useForm();
  const [key, scope] = [keyOf(path), form.scope(path)];
  const legal = useLegal(form, path, () => words.filter((word) => isLegal(scope, word)));
  if (words.length === 1) return <b>{wordOf(key, value)}</b>;
  const options = words.map((word) => ({ value: word, text: wordOf(key, word), isBarred: !legal.includes(word) }));
  return <Select {...{ label, value, options }} onPick={(word) => form.draft.set(form.file, path, word)} />;
}

export function FlagField({ path, value, label }: FieldProps): JSX.Element {
  const { draft, file } = useForm();
  const options = [true, false].map((flag) => ({ value: flag, text: wordOf(keyOf(path), flag) }));
  return <Select {...{ label, value, options }} onPick={(flag) => draft.set(file, path, flag)} />;
}

export function NameField({ shape: { names = "" }, path, value, label }: FieldProps<ShapeOf<"text">>): JSX.Element {
  const form = useForm();
  const scope = form.scope(path);
  const textOf = (name: string): string => (names === "counter" && resourcesOf(scope.world).get(name)?.label) || name;
  const options = useLegal(form, path, () => legalNames(scope, names)).map((name) => ({
    value: name,
    text: textOf(name),
  }));
  return <Select {...{ label, value, options }} onPick={(name) => form.draft.set(form.file, path, name)} />;
}

export function TextField({
  shape: { maxLength, isColor },
  path,
  value,
  label,
}: FieldProps<ShapeOf<"text">>): JSX.Element {
  const { draft, file } = useForm();
  const [key, listId] = [keyOf(path), useId()];
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void =>
    draft.set(file, path, currentTarget.value, true);
  const common = { "aria-label": label, value: String(value), maxLength, onInput };
  if ((maxLength ?? 0) >= LONG_TEXT) return <textarea rows={Math.ceil((maxLength ?? 0) / 100)} {...common} />;
  const known = key === "statId" ? statsOf(draft.sketch) : [];
  return (
    <>
      {isColor && (
        <input
          type="color"
          {...common}
          aria-label={`${label}, picked`}
          value={/^#[\da-f]{6}$/i.test(common.value) ? common.value : "#000000"}
        />
      )}
      <input type="text" class={isColor ? "ws-hex" : ""} list={listId} {...common} />
      <datalist id={listId}>
        {known.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}

interface PendingProps {
  readonly label: string;
  readonly value: string;
  readonly maxLength?: number;
  /** Takes the text, or says why not. */
  onDone(text: string): string | undefined;
}

/** Text that means something only once it is whole, such as a name that others refer to. Enter or leaving commits it. */
export function Pending({ label, value, maxLength, onDone }: PendingProps): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; why?: string } | null>(null);
  const commit = (): void => {
    const why = typed && typed.text.trim() !== value ? onDone(typed.text.trim()) : undefined;
    setTyped(typed && why ? { ...typed, why } : null);
  };
  return (
    <>
      <input
        type="text"
        class="ws-pending"
        {...{
          maxLength,
          "aria-label": label,
          "aria-invalid": Boolean(typed?.why),
          "data-pending": typed ? "" : undefined,
        }}
        value={typed?.text ?? value}
        onInput={({ currentTarget }) => setTyped({ text: currentTarget.value })}
        onBlur={commit}
        onKeyDown={({ key }) => (key === "Enter" ? commit() : key === "Escape" && setTyped(null))}
      />
      {typed?.why && (
        <span class="ws-note ws-error" role="alert">
          {typed.why}
        </span>
      )}
    </>
  );
}
