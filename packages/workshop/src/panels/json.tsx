import { roleOf } from "@walkers-wake/worlds/package";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { CARDS, FEATS, JOURNEY, MANIFEST, META, PACK, pathOf, THEME } from "../draft/files.ts";
import { problemsUnder } from "../forms/notes.tsx";
import { useBench } from "../shell/bench.ts";
import { Count } from "./problems.tsx";

export function JsonPanel(): JSX.Element {
  const { draft, item, open } = useBench();
  const parts = (draft.isPack ? [CARDS, PACK, MANIFEST] : [CARDS, META, THEME, FEATS, JOURNEY, MANIFEST]).map((file) =>
    pathOf(draft.files, file),
  );
  const files = [...parts, ...[...draft.files.keys()].filter((path) => roleOf(path) === "scenario")];
  const file = files.find((each) => each === pathOf(draft.files, item ?? CARDS)) ?? pathOf(draft.files, CARDS);
  const frame = useRef<HTMLDivElement>(null);
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    const closing = new AbortController();
    import("../json/code.ts").then(
      ({ mountCode }) =>
        frame.current && !closing.signal.aborted && mountCode(frame.current, draft, file, closing.signal),
      () => setFailed(true),
    );
    return () => closing.abort();
  }, [file]);
  return (
    <div class="ws-json">
      <nav aria-label="Files">
        <ul class="ws-links">
          {files.map((each) => (
            <li key={each}>
              <button type="button" aria-current={each === file} onClick={() => open("json", each)}>
                <span>{each}</span>
                <Count problems={problemsUnder(draft, each, [])} />
              </button>
            </li>
          ))}
        </ul>
        <p class="ws-hint">Comments are kept. Ctrl+Space completes, and Ctrl+F finds.</p>
      </nav>
      {hasFailed && <p class="alert">The editor could not be loaded. Go online, and reload the page.</p>}
      <div ref={frame} class="ws-code" />
    </div>
  );
}
