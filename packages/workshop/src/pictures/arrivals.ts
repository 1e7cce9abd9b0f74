// A picture that is dropped or pasted anywhere in the editor goes to one of the picture fields on the screen.
import { useEffect } from "preact/hooks";
import type { Bench } from "../shell/bench.ts";
import type { Host } from "../shell/host.ts";

interface Taker {
  readonly label: string;
  take(file: File): void;
}

/** By the element of each picture field. */
export const takers = new WeakMap<Element, Taker>();

const FIELD = ".ws-picture";

function deliver(file: File, target: Element | null, { ask }: Bench, { say }: Host): void {
  if (document.querySelector("dialog[open]")) return;
  const aimed = target?.closest?.(FIELD);
  const fields = aimed ? [aimed] : [...document.querySelectorAll(FIELD)].filter((each) => each.getClientRects().length);
  const choices = fields
    .flatMap((each) => takers.get(each) ?? [])
    .map(({ label, take }) => ({ label, take: () => take(file) }));
  if (choices.length > 1) ask({ title: "Where does this picture go?", choices });
  else if (choices[0]) choices[0].take();
  else say("Open a card, or the World or Journey tab, and then drop or paste the picture.");
}

export function usePictureArrivals(bench: Bench, host: Host): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const onDrop = (event: DragEvent): void => {
      const [file] = event.dataTransfer?.files ?? [];
      // A world or a replay is the game's to open, as on any screen.
      if (!file || /\.(wakeworld|zip|json)$/i.test(file.name)) return;
      event.preventDefault();
      event.stopPropagation();
      deliver(file, event.target as Element, bench, host);
    };
    const onPaste = (event: ClipboardEvent): void => {
      const [[file], target] = [event.clipboardData?.files ?? [], event.target as Element];
      // An office program copies text along with a picture of it.
      const isText =
        event.clipboardData?.types.includes("text/plain") &&
        target.closest?.("input:not([type=file]), textarea, [contenteditable]");
      if (!file || isText) return;
      event.preventDefault();
      deliver(file, document.activeElement, bench, host);
    };
    window.addEventListener("drop", onDrop, options);
    window.addEventListener("paste", onPaste, options);
    return () => listening.abort();
  }, [bench.draft]);
}
