// Adding and removing the fields of a group.
import type { Path } from "@walkers-wake/engine";
import type { JSX } from "preact";
import { dataOf } from "../draft/files.ts";
import { USUAL_DECK } from "../draft/places.ts";
import { childOf, entriesOf, valueAt } from "../json/paths.ts";
import { helpOf } from "../schema/help.ts";
import { withAdded, withRemoved } from "../schema/offers.ts";
import type { Group } from "../schema/shape.ts";
import { inSentence, labelOf } from "../schema/words.ts";
import type { Choice } from "../shell/bench.ts";
import { Tool } from "../shell/tool.tsx";
import { type FieldProps, type Form, useForm } from "./form.ts";
import { At } from "./notes.tsx";

/** An upgrade's field starts as its card's, and a starter deck as the usual one. */
function startOf({ draft, file }: Form, path: Path, key: string): unknown {
  if (path.at(-1) === "upgrade") return valueAt(dataOf(draft.files, file), [...path.slice(0, -1), key]);
  return key === "starterDeck" ? USUAL_DECK : undefined;
}

export function addition(
  form: Form,
  { shape, path, value }: FieldProps<Group>,
  key: string,
  mayReplace = false,
): Choice {
  const { value: grown, why } = withAdded(form.scope(path), shape, value, key, startOf(form, path, key), mayReplace);
  const lost = entriesOf(value).flatMap(([other]) =>
    childOf(grown, other) === undefined ? inSentence(labelOf(other, shape.part)) : [],
  );
  const note = [helpOf(key, shape.fields.get(key)), lost.length > 0 && !why && `In place of: ${lost.join(", ")}.`];
  return {
    ...{ label: labelOf(key, shape.part), why, note: note.filter(Boolean).join(" ") || undefined },
    take: () => form.put(path, grown, [...path, key]),
  };
}

function absentKeys({ fields }: Group, value: unknown): string[] {
  return [...fields.keys()].filter((key) => childOf(value, key) === undefined);
}

/** Opens a list of the fields that a part of a sentence could have too. */
export function More(props: FieldProps<Group>): JSX.Element | null {
  const form = useForm();
  const keys = absentKeys(props.shape, props.value);
  const open = (): void =>
    form.ask({ title: "Add a detail", choices: keys.map((key) => addition(form, props, key, true)) });
  return keys.length > 0 ? (
    <Tool icon="add" label={`Add a detail to ${props.label}`} hint="Add a detail" onClick={open} />
  ) : null;
}

export function Drop({ shape, path, value, name }: FieldProps<Group> & { name: string }): JSX.Element | null {
  const form = useForm();
  if (shape.fields.get(name)?.isRequired) return null;
  const remove = (): void => form.put(path, withRemoved(form.scope(path), shape, value, name));
  return <Tool icon="remove" label={`Remove ${labelOf(name, shape.part)}`} onClick={remove} />;
}

/** The fields that its schema does not have, each with its problem. */
export function Strays({ shape, path, value }: FieldProps<Group>): JSX.Element {
  const form = useForm();
  const strays = entriesOf(value).filter(([key]) => !shape.fields.has(key) && key !== "$schema");
  return (
    <>
      {strays.map(([key]) => (
        <At key={key} path={[...path, key]} value={undefined}>
          <Tool icon="remove" label={`Remove ${key}`} text={key} onClick={() => form.put([...path, key], undefined)} />
        </At>
      ))}
    </>
  );
}
