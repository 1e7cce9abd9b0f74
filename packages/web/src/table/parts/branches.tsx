import type { JSX } from "preact";
import { Key } from "../../ui/chip.tsx";
import { RichText } from "../../ui/rich-text.tsx";
import { branchWording } from "../controls/bar.ts";
import type { Controls } from "../controls/controls.ts";

/** The ways that an either/or card can go, each with what it would do now. */
export function Branches({ controls, advised }: { controls: Controls; advised: readonly number[] }): JSX.Element {
  const { effect } = controls.run.position.view.choice ?? {};
  return (
    <div class="branches">
      {[...controls.branches].map(([branch, move], place) => {
        const [text, outcome] = branchWording(controls, branch, move);
        const key = <Key name={String(place + 1)} />;
        // The words start with the branch's label, if it has one, which heads them here.
        const label = effect?.kind === "Modal" ? effect.labels?.[branch] : undefined;
        return (
          <button
            key={branch}
            type="button"
            class={`branch ${advised.includes(branch) ? "advised" : ""}`}
            aria-keyshortcuts={String(place + 1)}
            onClick={() => controls.attempt(move)}
          >
            {label ? (
              <b class="branch-label">
                {key}
                {label}{" "}
              </b>
            ) : (
              key
            )}
            <RichText spans={label ? text.slice(1) : text} />{" "}
            <span class="branch-outcome">
              <RichText spans={outcome} />
            </span>
          </button>
        );
      })}
    </div>
  );
}
