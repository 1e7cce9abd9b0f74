import { counted, type PlayerView, type World } from "@walkers-wake/engine";
import { faceNow, type Layout, sheetOf, type Token } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { spokenFace } from "../../services/text/spoken.ts";
import type { Panel } from "../dialogs/panels.tsx";
import { place } from "./place.tsx";

interface TrayProps {
  readonly world: World;
  readonly view: PlayerView;
  readonly layout: Layout;
  onOpen(panel: Panel): void;
  /** Called with what a token says while a mouse is over it. */
  onPoint?(words: string | null): void;
}

function meaningOf({ world, view }: TrayProps, { entries }: Token): [words: string, panel: Panel] {
  const [entry] = entries;
  if (entries.length > 1) {
    const names = entries.map((each) =>
      each === "held" ? "Set aside" : each === "rules" ? "World rules" : each.templateId,
    );
    return [`${entries.length} in the tray: ${names.join(", ")}`, "keepsakes"];
  }
  if (entry === "held") return [`Set aside, ${counted(view.held.length, "card")}`, entry];
  if (entry === "rules") return [spokenFace(sheetOf(world, null)), entry];
  const sheet = faceNow(world, view, entry);
  return [spokenFace(sheet), { inspect: sheet }];
}

/** A button over each token of the tray. */
export function TrayButtons(props: TrayProps): JSX.Element | null {
  const { layout, onOpen, onPoint } = props;
  if (layout.tray.length === 0) return null;
  return (
    <section aria-label="Keepsakes">
      {layout.tray.map((token, index) => {
        const [words, panel] = meaningOf(props, token);
        return (
          <button
            key={index}
            type="button"
            class="hit pile"
            style={place(token.rect)}
            aria-label={words}
            onClick={() => onOpen(panel)}
            onPointerEnter={({ pointerType }) => pointerType === "touch" || onPoint?.(words)}
            onPointerLeave={({ pointerType }) => pointerType === "touch" || onPoint?.(null)}
          />
        );
      })}
    </section>
  );
}
