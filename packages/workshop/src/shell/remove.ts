import type { Path } from "@walkers-wake/engine";
import { removalOf } from "../draft/removal.ts";
import { listed } from "../schema/words.ts";
import type { Bench } from "./bench.ts";

const MOST_NAMED = 4;

/** Deletes something that has a name, and says so. It asks first if anything would be left naming it. */
export function remove({ draft, ask, tell }: Bench, file: string, path: Path, onDone?: () => void): void {
  const { name, files, lists, users } = removalOf(draft.files, file, path);
  const more = users.length - MOST_NAMED;
  const named = listed(more > 1 ? [...users.slice(0, MOST_NAMED), `${more} more`] : users);
  const still =
    users.length > 1 ? `See Problems: ${named} are left naming it.` : `See Problems: ${named} is left naming it.`;
  const take = (): void => {
    draft.change(files);
    tell(`Deleted ${name}.`, [
      ...(lists.length > 0 ? [`It was taken out of ${listed(lists)}.`] : []),
      ...(users.length > 0 ? [still] : []),
    ]);
    onDone?.();
  };
  const choices = [
    { label: "Keep it", note: `It is named by ${named}.`, take: () => {} },
    { label: "Delete it anyway", note: "Whatever names it will need mending.", take },
  ];
  if (users.length === 0) take();
  else ask({ title: `Delete ${name}?`, choices });
}
