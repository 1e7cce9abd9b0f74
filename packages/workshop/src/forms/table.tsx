import type { JSX } from "preact";
import { withText } from "../draft/files.ts";
import { freshName } from "../draft/rename.ts";
import { rewordIn } from "../json/edit.ts";
import { entriesOf } from "../json/paths.ts";
import { legalNames } from "../schema/offers.ts";
import { bestOf, firstSeed, seedsOf } from "../schema/seeds.ts";
import type { ShapeOf } from "../schema/shape.ts";
import { newNameIn, nounOf } from "../schema/words.ts";
import { fieldId, focusField } from "../shell/focus.ts";
import { remove } from "../shell/remove.ts";
import { Tool } from "../shell/tool.tsx";
import { type FieldProps, keyOf, useForm } from "./form.ts";
import { Name } from "./name.tsx";
import { Select } from "./scalars.tsx";

type TableProps = FieldProps<ShapeOf<"table">>;

/** A value for each of some things that are declared elsewhere, such as what a card pays of each counter. */
function Amounts({ shape: { item }, path, value, label, sort }: TableProps & { sort: string }): JSX.Element {
  const form = useForm();
  const { draft, file } = form;
  const [scope, entries] = [form.scope(path), entriesOf(value)];
  const seed = firstSeed(item, scope.world);
  const free = legalNames(scope, sort, (name) => ({ [name]: seed })).filter(
    (name) => !entries.some(([key]) => key === name),
  );
  const [next] = free;
  return (
    <div class="ws-chips">
      {entries.map(([name, each], index) => (
        <div key={index} class="ws-item">
          <form.Field shape={item} path={[...path, name]} value={each} label={`${label} ${name}`} />
          <Select
            label={`${label}: ${nounOf(sort)} ${index + 1}`}
            value={name}
            options={[name, ...free].map((option) => ({ value: option, text: option }))}
            onPick={(word) =>
              draft.change(
                withText(draft.files, file, (text) =>
                  rewordIn(text, [{ path: [...path, name], word: String(word), isKey: true }]),
                ),
              )
            }
          />
          <Tool
            icon="remove"
            label={`Remove ${name} from ${label}`}
            onClick={() => form.put([...path, name], undefined)}
          />
        </div>
      ))}
      {next && (
        <Tool
          icon="add"
          label={`Add a ${nounOf(sort)} to ${label}`}
          text={nounOf(sort)}
          onClick={() => form.put([...path, next], seed)}
        />
      )}
    </div>
  );
}

/** Things that are declared here, each under a name of its own. */
export function TableField(props: TableProps): JSX.Element {
  const {
    shape: { key, item },
    path,
    value,
  } = props;
  const form = useForm();
  const { names: sort, maxLength } = key.type === "text" ? key : { names: undefined, maxLength: undefined };
  if (sort) return <Amounts {...props} sort={sort} />;
  const [entries, one] = [entriesOf(value), nounOf(keyOf(path))];
  const add = (): void => {
    const at = [
      ...path,
      freshName(
        newNameIn(keyOf(path)),
        entries.map(([name]) => name),
        maxLength,
      ),
    ];
    const { world, faultsOf } = form.scope(at);
    form.draft.set(form.file, at, bestOf(seedsOf(item, world), faultsOf).value);
    focusField(form.file, [...at, "its name"]);
  };
  return (
    <div class="ws-table">
      {entries.map(([name, each], index) => (
        <div key={index} class="ws-entry">
          <div class="ws-entry-head" data-field={fieldId(form.file, [...path, name, "its name"])}>
            <Name path={[...path, name]} label={`Name of ${one} ${index + 1}`} maxLength={maxLength} />
            <Tool icon="remove" label={`Remove ${name}`} onClick={() => remove(form, form.file, [...path, name])} />
          </div>
          <form.Field shape={item} path={[...path, name]} value={each} label={item.type === "list" ? "Cards" : name} />
        </div>
      ))}
      <Tool icon="add" label={`Add ${one}`} text={one} onClick={add} />
    </div>
  );
}
