import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { useGame } from "../services/game.ts";
import { Refused } from "../services/saves/refused.ts";
import { ExportButton } from "./export-button.tsx";
import { TitlePicture } from "./page.tsx";

interface TroubleProps {
  readonly message: string;
  /** The other ways out. */
  readonly children?: ComponentChildren;
  onRetry(): void;
}

/** Something that did not work, in the part of a screen where it would have been. */
export function Trouble({ message, children, onRetry }: TroubleProps): JSX.Element {
  return (
    <div class="trouble">
      <p class="alert" role="alert">
        {message}
      </p>
      <div class="buttons">
        <button type="button" class="button primary" onClick={onRetry}>
          Try again
        </button>
        {children}
      </div>
    </div>
  );
}

interface FailureProps {
  readonly message: string;
  /** Without this, Try again loads the page again. */
  onRetry?(): void;
  onLeave?(): void;
}

/** What stands in for a screen that cannot be shown. */
export function Failure({ message, onRetry, onLeave }: FailureProps): JSX.Element {
  const game = useGame();
  const leave = (): void => {
    game.go("title");
    onLeave?.();
  };
  return (
    <main class="screen page failure">
      <TitlePicture />
      <h1>This could not be shown</h1>
      <Trouble message={message} onRetry={onRetry ?? (() => game.reload())}>
        <button type="button" class="button" onClick={leave}>
          Title screen
        </button>
        <ExportButton look="button" />
      </Trouble>
    </main>
  );
}

/** Catches whatever its children throw as they render. A `Refused` is shown in its own words. */
export function Boundary({ children }: { children: ComponentChildren }): JSX.Element {
  const game = useGame();
  const [error, reset] = useErrorBoundary((thrown) => void (thrown instanceof Refused || reportError(thrown)));
  if (!error) return <>{children}</>;
  const message = error instanceof Refused ? error.message : "Something went wrong on this screen.";
  // Offline, a reload might put the browser's error page in place of the game.
  return <Failure message={message} onRetry={() => (navigator.onLine ? game.reload() : reset())} onLeave={reset} />;
}
