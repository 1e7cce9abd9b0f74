import { worldGlossary } from "@walkers-wake/engine";
import { sheetOf, WORLD_RULES } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import type { TableEntry } from "../../services/pictures.ts";
import { CloseFooter, Dialog, Scroller } from "../../ui/dialog.tsx";
import { Glossary, Points } from "../../ui/rich-text.tsx";

interface RulesProps {
  readonly entry: TableEntry;
  onHelp(): void;
  onClose(): void;
}

/** What sets this world apart: the line of its first turn, the rules that hold all run, and its own words. */
export function RulesDialog({ entry: { world, home = world, meta }, onHelp, onClose }: RulesProps): JSX.Element {
  const words = worldGlossary(home);
  return (
    <Dialog title={WORLD_RULES} kicker={meta.name} class="world-rules" onClose={onClose}>
      <Scroller label="Rules">
        <p class="gist">{meta.help[0]}</p>
        <Points title="For the whole run" lines={sheetOf(world, null).text.flatMap(({ sentences }) => sentences)} />
        {words.length > 0 && <Glossary words={words} />}
      </Scroller>
      <CloseFooter onClose={onClose}>
        <button type="button" class="button" onClick={onHelp}>
          How to play
        </button>
      </CloseFooter>
    </Dialog>
  );
}
