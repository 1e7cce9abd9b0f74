import type { JSX } from "preact";
import { useState } from "preact/hooks";
import titlePicture from "../../../../assets/shared/title.webp";
import { Help } from "./help.tsx";

export function TitlePicture(): JSX.Element {
  return <img class="screen-picture" src={titlePicture} alt="" />;
}

export function Title({ onPlay }: { onPlay(): void }): JSX.Element {
  const [helping, setHelping] = useState(false);
  return (
    <main class="screen title">
      <TitlePicture />
      <div class="title-copy">
        <h1>
          Walker’s <span>Wake</span>
        </h1>
        <p>The Walker passes through an ordinary place, and it breaks. Survive three acts, and clear the Door.</p>
        <nav aria-label="Main menu">
          <button type="button" class="button primary" onClick={onPlay}>
            Play
          </button>
          <button type="button" class="button" onClick={() => setHelping(true)}>
            How to play
          </button>
        </nav>
      </div>
      <a class="title-credits" href="licences.txt" target="_blank" rel="noreferrer">
        Fonts and libraries
      </a>
      {helping && <Help onClose={() => setHelping(false)} />}
    </main>
  );
}
