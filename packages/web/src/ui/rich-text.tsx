import { type Definition, type Icon, joinLines, type Line } from "@walkers-wake/engine";
import type { JSX } from "preact";
import { sharedPicture } from "../services/pictures.ts";

export function Glyph({ icon }: { icon: Icon }): JSX.Element {
  return (
    <span class="glyph" aria-hidden="true" style={{ "--glyph": `url("${sharedPicture(`effect-icon-${icon}`)}")` }} />
  );
}

/** Rules text, as words with icons. Inside the table, each term takes its colour from a `--tone` variable. */
export function RichText({ spans }: { spans: Line }): JSX.Element {
  return (
    <>
      {spans.map(({ text, icon }, index) =>
        icon ? (
          <b
            key={index}
            class={`term ${text.length < 14 ? "whole" : ""}`}
            style={{ color: `var(--tone-${icon}, var(--bone))` }}
          >
            <Glyph icon={icon} />
            {text}
          </b>
        ) : (
          text
        ),
      )}
    </>
  );
}

export function Sentences({ lines }: { lines: readonly Line[] }): JSX.Element {
  return <RichText spans={joinLines(lines, " ")} />;
}

/** A list, under a small heading if it has a `title`. An empty one is left out, heading and all. */
export function Points({ title, lines }: { title?: string; lines: readonly Line[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <>
      {title && <h3 class="kicker">{title}</h3>}
      <ul>
        {lines.map((spans, index) => (
          <li key={index}>
            <RichText spans={spans} />
          </li>
        ))}
      </ul>
    </>
  );
}

export function Glossary({ words }: { words: readonly Definition[] }): JSX.Element {
  return (
    <dl class="glossary">
      {words.map(([word, meaning]) => (
        <div key={word}>
          <dt>{word}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
