import { formatLine } from "@walkers-wake/engine";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Choice, Menu } from "./bench.ts";
import { useHost } from "./host.ts";

const SEARCHED_FROM = 7;

/** Those with every word, and first those that have them in what they are called. */
function matching(choices: readonly Choice[], search: string): Choice[] {
  const typed = search.toLowerCase().split(/\s+/).filter(Boolean);
  const hasAll = (text: string): boolean => typed.every((word) => text.toLowerCase().includes(word));
  const titleOf = ({ label, words = [] }: Choice): string => `${formatLine(words)} ${label}`;
  const rank = (choice: Choice): number => Number(Boolean(choice.why)) * 2 + Number(!hasAll(titleOf(choice)));
  return choices
    .filter((choice) => (typed.length > 0 || !choice.why) && hasAll(`${titleOf(choice)} ${choice.note ?? ""}`))
    .sort((a, b) => rank(a) - rank(b));
}

export function MenuDialog({ title, choices, onClose }: Menu & { onClose(): void }): JSX.Element {
  const { Dialog, RichText } = useHost();
  const [search, setSearch] = useState("");
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => body.current?.querySelector<HTMLElement>("input, button")?.focus(), []);
  const shown = matching(choices, search);
  const take = (choice: Choice | undefined): void => {
    if (!choice || choice.why) return;
    onClose();
    choice.take();
  };
  return (
    <Dialog title={title} class="ws-menu" onClose={onClose}>
      <div ref={body} class="ws-menu-body">
        {choices.length >= SEARCHED_FROM && (
          <input
            type="search"
            aria-label="Search"
            placeholder="Search"
            value={search}
            onInput={({ currentTarget }) => setSearch(currentTarget.value)}
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              event.preventDefault();
              take(shown[0]);
            }}
          />
        )}
        <ul>
          {shown.map((choice) => (
            <li key={choice.label}>
              <button
                type="button"
                data-choice={choice.label}
                disabled={Boolean(choice.why)}
                onClick={() => take(choice)}
              >
                <span>{choice.words?.length ? <RichText spans={choice.words} /> : choice.label}</span>
                {(choice.why ?? choice.note) && <small>{(choice.why ?? choice.note)?.replaceAll("`", "")}</small>}
              </button>
            </li>
          ))}
        </ul>
        {shown.length === 0 && <p class="ws-hint">Nothing {search ? "matches" : "more can go here"}.</p>}
      </div>
      <footer>
        <button type="button" class="button" onClick={onClose}>
          Cancel
        </button>
      </footer>
    </Dialog>
  );
}
