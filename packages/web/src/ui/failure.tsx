import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Refused } from "../services/saves/refused.ts";
import { ExportButton } from "./export-button.tsx";

interface FailureProps {
  readonly message: string;
  /** Without this, Try again loads the page again, which is the only way to ask again for a script that failed. */
  onRetry?(): void;
}

/** What stands in for a screen that cannot be shown. */
export function Failure({ message, onRetry = () => location.reload() }: FailureProps): JSX.Element {
  return (
    <main class="screen failure">
      <p class="alert" role="alert">
        {message}
      </p>
      <div class="buttons">
        <button type="button" class="button primary" onClick={onRetry}>
          Try again
        </button>
        <button type="button" class="button" onClick={() => location.assign(location.pathname)}>
          Title screen
        </button>
        <ExportButton look="button" />
      </div>
    </main>
  );
}

/** Catches whatever its children throw as they render. A `Refused` is shown in its own words. */
export function Boundary({ children }: { children: ComponentChildren }): JSX.Element {
  const [error] = useErrorBoundary((thrown) => void (thrown instanceof Refused || reportError(thrown)));
  if (!error) return <>{children}</>;
  return <Failure message={error instanceof Refused ? error.message : "Something went wrong on this screen."} />;
}
