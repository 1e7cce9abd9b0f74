import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Choice, Menu } from "./bench.ts";
import { useHost } from "./host.ts";
import { matching } from "./search.ts";
import { SearchField } from "./search-field.tsx";

const SEARCHED_FROM = 7;

export function MenuDialog({ title, choices, onClose }: Menu & { onClose(): void }): JSX.Element {
  const { Dialog, RichText } = useHost();
  const [search, setSearch] = useState("");
  const body = useRef<HTMLDivElement>(null);
  const isSearched = choices.length >= SEARCHED_FROM;
  useEffect(() => {
    if (!isSearched) body.current?.querySelector("button")?.focus();
  }, []);
  const shown = matching(choices, search);
  const take = (choice: Choice | undefined): void => {
    if (!choice || choice.why) return;
    onClose();
    choice.take();
  };
  return (
    <Dialog title={title} class="ws-menu" onClose={onClose}>
      <div ref={body} class="ws-menu-body">
        {isSearched && <SearchField takesFocus value={search} onInput={setSearch} onEnter={() => take(shown[0])} />}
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
                {(choice.why ?? choice.note) && <small>{choice.why ?? choice.note}</small>}
              </button>
            </li>
          ))}
        </ul>
        {shown.length === 0 && <p class="ws-hint">{search ? "Nothing matches." : "Nothing more can go here."}</p>}
      </div>
      <footer>
        <button type="button" class="button" onClick={onClose}>
          Cancel
        </button>
      </footer>
    </Dialog>
  );
}
