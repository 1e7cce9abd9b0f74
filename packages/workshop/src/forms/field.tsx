import type { Path } from "@walkers-wake/engine";
import { worldIdField } from "@walkers-wake/worlds/authoring";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { dataOf, MANIFEST, read, schemaOf } from "../draft/files.ts";
import { followsName, homeOfId, withId } from "../draft/ids.ts";
import { valueAt } from "../json/paths.ts";
import { PictureField } from "../pictures/picture-field.tsx";
import { frameOf } from "../pictures/slots.ts";
import { type Group, type Shape, shapeOf } from "../schema/shape.ts";
import { fits, narrow, shapeAt } from "../schema/walk.ts";
import { useBench } from "../shell/bench.ts";
import { Tool } from "../shell/tool.tsx";
import { askForEffect, EffectField } from "./effect.tsx";
import { type FieldProps, FormContext, useForm } from "./form.ts";
import { Licence } from "./licence.tsx";
import { ListField } from "./list.tsx";
import { At } from "./notes.tsx";
import { Phrase } from "./phrase.tsx";
import { FlagField, NameField, NumberField, Pending, TextField, WordField } from "./scalars.tsx";
import { Sheet, type SheetProps } from "./sheet.tsx";
import { TableField } from "./table.tsx";
import { EitherField, formsFor, KindsField } from "./variants.tsx";

/** Parts of the language, and a few plain fields that belong together, read as a sentence. A card is a sheet. */
function isPhrase({ fields, part }: Group): boolean {
  const isPlain = (shape: Shape): boolean =>
    shape.type === "either" ? shape.options.every(isPlain) : ["number", "text", "word", "flag"].includes(shape.type);
  if (fields.has("flavour")) return false;
  const isSingle = fields.size === 1 && [...fields.values()].every(({ isRequired }) => isRequired);
  return (
    part !== undefined || isSingle || (fields.size <= 3 && [...fields.values()].every(({ shape }) => isPlain(shape)))
  );
}

/** A value that its form cannot show: it can be typed as JSON, or chosen afresh. */
function Raw(props: FieldProps): JSX.Element {
  const { shape, path, value, label } = props;
  const form = useForm();
  const onDone = (text: string): string | undefined => {
    try {
      return void form.draft.set(form.file, path, JSON.parse(text));
    } catch {
      return "This is not valid JSON";
    }
  };
  const choose = (): void =>
    shape.type === "kinds" && shape.part === "effect"
      ? askForEffect(form, shape, path, value)
      : form.ask({ title: label, choices: formsFor(form, props, [shape]) });
  return (
    <>
      <Pending label={label} value={JSON.stringify(value)} onDone={onDone} />
      {shape.type !== "any" && <Tool icon="swap" label={`Replace ${label}`} onClick={choose} />}
    </>
  );
}

function Id({ value, label }: FieldProps): JSX.Element {
  const { draft } = useForm();
  const onDone = (typed: string): string | undefined => {
    const { data: id } = worldIdField.safeParse(typed);
    if (id) draft.change(withId(draft.files, id));
    return id ? undefined : "An id is up to 40 plain letters and digits, with dashes between its words";
  };
  return (
    <>
      <Pending label={label} value={String(value)} onDone={onDone} />
      <p class="ws-help">
        {followsName(draft.files) && "It follows the name, until you edit it or raise the version. "}A file or a link
        replaces whatever is installed with its id.
      </p>
    </>
  );
}

function Body(props: FieldProps): JSX.Element {
  const { shape, path, value } = props;
  const { draft, file } = useForm();
  if (shape.type === "any" || !fits(shape, value)) return <Raw {...props} />;
  if (String([file, ...path]) === String(homeOfId(draft.files))) return <Id {...props} />;
  if (file === MANIFEST && String(path) === "license" && shape.type === "text")
    return <Licence {...props} shape={shape} />;
  const frame = frameOf(path.at(-1));
  if (frame && shape.type === "text") return <PictureField {...props} frame={frame} />;
  switch (shape.type) {
    case "number":
      return <NumberField {...props} shape={shape} />;
    case "text":
      return shape.names ? <NameField {...props} shape={shape} /> : <TextField {...props} shape={shape} />;
    case "flag":
      return <FlagField {...props} />;
    case "word":
      return <WordField {...props} shape={shape} />;
    case "list":
      return <ListField {...props} shape={shape} />;
    case "table":
      return <TableField {...props} shape={shape} />;
    case "either":
      return <EitherField {...props} shape={shape} Body={Body} />;
    case "kinds":
      return shape.part === "effect" ? (
        <EffectField {...props} shape={shape} />
      ) : (
        <KindsField {...props} shape={shape} Body={Body} />
      );
    case "group":
      if (!isPhrase(shape)) return <Sheet {...props} shape={shape} />;
      return (
        <div class={`ws-line ws-part-${shape.part ?? "plain"}`}>
          <Phrase {...props} shape={shape} />
        </div>
      );
  }
}

/** The form of any value, from its schema alone. */
export function Field(props: FieldProps): JSX.Element {
  return (
    <At path={props.path} value={props.value}>
      <Body {...props} />
    </At>
  );
}

/** Gives the forms within it their file or, if that is not JSON, says so in their place. */
export function InFile({ file, children }: { file: string; children: ComponentChildren }): JSX.Element {
  const { draft, open } = useBench();
  const form = useMemo(() => ({ file, Field }), [file]);
  const { fault } = read(draft.files, file);
  if (!fault) return <FormContext.Provider value={form}>{children}</FormContext.Provider>;
  return (
    <div class="ws-empty">
      <p class="ws-note ws-error">
        {file} cannot be shown as a form. {fault}
      </p>
      <button type="button" class="button" onClick={() => open("json", file)}>
        Open the JSON
      </button>
    </div>
  );
}

interface PartProps extends Pick<SheetProps, "only" | "isLoose"> {
  readonly file: string;
  readonly path?: Path;
  readonly label: string;
}

/** The form of a file, or of some part of one. It is the one thing that a panel needs. */
export function Part({ file, path = [], label, only, isLoose }: PartProps): JSX.Element {
  const data = dataOf(useBench().draft.files, file);
  const whole = shapeAt(shapeOf(schemaOf(file)), data, path) ?? { type: "any" };
  const value = valueAt(data, path) ?? (whole.type === "list" ? [] : {});
  const shape = narrow(whole, value);
  return (
    <InFile file={file}>
      {shape.type === "group" && fits(shape, value) ? (
        <At path={path} value={value}>
          <Sheet {...{ shape, path, value, label, only, isLoose }} />
        </At>
      ) : (
        <Field {...{ shape: whole, path, value, label }} />
      )}
    </InFile>
  );
}
