import type { JSX } from "preact";
import { Key } from "../../ui/chip.tsx";
import { RichText } from "../../ui/rich-text.tsx";
import type { Controls } from "../controls/controls.ts";
import { branchWording } from "../controls/wording.ts";

/** The ways that an either/or card can go, each with what it would do now. */
export function Branches({ controls, advised }: { controls: Controls; advised: readonly number[] }): JSX.Element {
  return (
    <div class="branches">
      {[...controls.branches].map(([branch, move], place) => {
        const [text, outcome] = branchWording(controls, branch, move);
        return (
          <button
            key={branch}
            type="button"
            class={`branch ${advised.includes(branch) ? "advised" : ""}`}
            aria-keyshortcuts={String(place + 1)}
            onClick={() => controls.attempt(move)}
          >
            <Key name={String(place + 1)} />
            <RichText spans={text} />{" "}
            <span class="branch-outcome">
              <RichText spans={outcome} />
            </span>
          </button>
        );
      })}
    </div>
  );
}
