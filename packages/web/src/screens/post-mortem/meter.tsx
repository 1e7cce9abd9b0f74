import type { ComponentChildren, JSX } from "preact";
import { Trouble } from "../../ui/failure.tsx";
import type { Review } from "./use-review.ts";

interface MeterProps {
  readonly review: Review;
  readonly name: string;
  readonly label: string;
  readonly value: number;
  readonly max: number;
  /** The same in words. */
  readonly children: ComponentChildren;
}

/** How far a post-mortem has got, with the means to stop it, resume it and try it again. */
export function Meter({
  review: { status, stop, resume },
  name,
  label,
  value,
  max,
  children,
}: MeterProps): JSX.Element {
  return (
    <>
      <div class="meter">
        <b>{name}</b>
        <progress aria-label={label} value={value} max={max} />
        <span>{children}</span>
        {(status === "working" || status === "stopped") && (
          <button type="button" class="chip" onClick={status === "working" ? stop : resume}>
            {status === "working" ? "Stop" : "Resume"}
          </button>
        )}
      </div>
      {status === "failed" && (
        <Trouble message="The post-mortem could not be worked out. Check your connection." onRetry={resume} />
      )}
    </>
  );
}
