import { counted } from "@walkers-wake/engine";
import { inForms } from "../schema/plain.ts";
import type { Bench } from "./bench.ts";

/** With errors, the player is asked what to do instead. `anyway` is the label of doing it all the same. */
export function unlessFaulty({ draft, open, ask }: Bench, action: () => unknown, anyway?: string): void {
  const { value, added, problems } = draft.checked();
  if (value || added) return void action();
  const errors = problems.filter(({ severity }) => severity === "error");
  const choices = [
    { label: "Show the problems", note: errors[0] && inForms(errors[0]), take: () => open("problems") },
    ...(anyway
      ? [{ label: anyway, note: "The Workshop can open that file. The game will not install it.", take: action }]
      : []),
  ];
  ask({ title: `This draft has ${counted(errors.length, "error")}`, choices });
}
