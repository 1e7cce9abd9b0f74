import type { JSX } from "preact";
import type { ShapeOf } from "../schema/shape.ts";
import { type FieldProps, useForm } from "./form.ts";
import { TextField } from "./scalars.tsx";

const LICENCES: ReadonlyMap<string, string> = new Map([
  ["CC BY 4.0", "Anyone may share and remix it, if they credit you."],
  ["CC BY-SA 4.0", "Anyone may share and remix it, if they credit you and use the same licence."],
  ["CC0 1.0", "Anyone may do anything with it, and need not credit you."],
  ["All rights reserved", "Others should ask you before they share it or a remix. The game does not enforce that."],
]);

export function Licence(props: FieldProps<ShapeOf<"text">>): JSX.Element {
  const { draft, file } = useForm();
  const written = String(props.value).trim();
  return (
    <>
      <TextField {...props} />
      <div class="ws-groups ws-suggestions">
        {[...LICENCES.keys()].map((name) => (
          <button
            key={name}
            type="button"
            class="chip"
            aria-pressed={name === written}
            onClick={() => draft.set(file, props.path, name)}
          >
            {name}
          </button>
        ))}
      </div>
      <p class="ws-help">
        {LICENCES.get(written) ?? "It tells players what they may do with your work. Pick one, or write your own."}
      </p>
    </>
  );
}
