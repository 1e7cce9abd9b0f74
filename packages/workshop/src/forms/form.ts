import type { Path } from "@walkers-wake/engine";
import { type ComponentType, createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { dataOf } from "../draft/files.ts";
import { valueAt } from "../json/paths.ts";
import { type Scope, scopeAt } from "../schema/scope.ts";
import type { Shape } from "../schema/shape.ts";
import { type Bench, useBench } from "../shell/bench.ts";
import { focusField } from "../shell/focus.ts";

export interface FieldProps<S extends Shape = Shape> {
  readonly shape: S;
  readonly path: Path;
  readonly value: unknown;
  /** Its accessible name. */
  readonly label: string;
}

/** Forms nest, and each gets `Field` from here so that their files need not import each other. */
export const FormContext = createContext<{ file: string; Field: ComponentType<FieldProps> } | null>(null);

export interface Form extends Bench {
  readonly file: string;
  readonly Field: ComponentType<FieldProps>;
  scope(path: Path): Scope;
  /** Writes a value, and moves the focus to it or to `next`. */
  put(path: Path, value: unknown, next?: Path): void;
}

export function useForm(): Form {
  const bench = useBench();
  const { file, Field } = useContext(FormContext) as Pick<Form, "file" | "Field">;
  return {
    ...{ ...bench, file, Field },
    scope: (path) => scopeAt(bench.draft.files, file, path),
    put(path, value, next = path) {
      bench.draft.set(file, path, value);
      focusField(file, next);
    },
  };
}

/** The name of the field that a path ends in, or lies in if it ends in a list. */
export function keyOf(path: Path): string {
  return String(path.findLast((step) => typeof step === "string") ?? "");
}

/**
 * Keeps what was found to be legal at a path while only numbers are typed around it, which makes nothing more or less so.
 * It is worked out again at the next pause.
 */
export function useLegal<T>({ draft, file }: Form, path: Path, find: () => T): T {
  const around = valueAt(dataOf(draft.files, file), path.slice(0, 2));
  return useMemo(find, [JSON.stringify([path, around]).replace(/:-?[\d.]+/g, ""), draft.report]);
}
