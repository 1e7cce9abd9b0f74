import type { Path } from "@walkers-wake/engine";
import { foldName, SHARED_TEMPLATES } from "@walkers-wake/worlds";
import type { JSX } from "preact";
import { dataOf } from "../draft/files.ts";
import { rename } from "../draft/rename.ts";
import { entriesOf, itemsOf, valueAt } from "../json/paths.ts";
import { useForm } from "./form.ts";
import { Pending } from "./scalars.tsx";

interface NameProps {
  /** Of a table's entry, or of a word in a list. */
  readonly path: Path;
  readonly label: string;
  readonly maxLength?: number;
  onRenamed?(name: string): void;
}

/** Where something is given its name. Every reference follows a change. */
export function Name({ path, label, maxLength, onRenamed }: NameProps): JSX.Element {
  const { draft, file } = useForm();
  const holder = valueAt(dataOf(draft.files, file), path.slice(0, -1));
  const step = path.at(-1);
  const value = String(typeof step === "number" ? itemsOf(holder)[step] : step);
  const onDone = (name: string): string | undefined => {
    const shared = path[0] === "cardTemplates" ? Object.keys(SHARED_TEMPLATES) : [];
    const others = [...shared, ...itemsOf(holder).map(String), ...entriesOf(holder).map(([key]) => key)];
    if (name === "") return "It needs a name";
    if (others.some((other) => other !== value && foldName(other) === foldName(name))) return `“${name}” is taken`;
    draft.change(rename(draft.files, file, path, name));
    // Its problems would otherwise go for a moment, and move whatever is being clicked.
    draft.checked();
    onRenamed?.(name);
    return undefined;
  };
  return <Pending {...{ label, value, maxLength, onDone }} />;
}
