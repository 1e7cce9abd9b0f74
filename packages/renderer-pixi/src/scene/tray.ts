import type { CardId } from "@walkers-wake/engine";
import { Container } from "pixi.js";
import { faceNow } from "../face.ts";
import { centreOf, type Rect } from "../geometry.ts";
import type { Token } from "../layout/tray.ts";
import { paintShared, paintTally, paintToken, type Tally } from "../paint/token.ts";
import { GOLD } from "../style.ts";
import { WORDS, WORLD_RULES } from "../text/words.ts";
import type { Flourishes } from "./flourishes.ts";
import { Plate } from "./plate.ts";
import type { Stage } from "./stage.ts";

/** A keepsake's id, or one of the tray's other entries. */
export type EntryId = CardId | "rules" | "held";

/** The keepsakes, the world's own rules, and the cards that are set aside. */
export class Tray {
  readonly root = new Container();
  private readonly plates: Plate[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly flourishes: Flourishes,
  ) {}

  /** Drops the flashes that were under way, as the table is drawn afresh. */
  clear(): void {
    for (const plate of this.plates) plate.scale.set(1);
  }

  readonly draw = (): void => {
    const { layout, textures } = this.stage;
    for (const plate of this.plates.splice(layout.tray.length)) plate.destroy();
    for (const [place, token] of layout.tray.entries()) {
      const plate = this.plates[place] ?? this.root.addChild(new Plate(textures));
      this.plates[place] = plate;
      this.paint(plate, token);
      plate.pivot.set(token.rect.width / 2, token.rect.height / 2);
      plate.position = centreOf(token.rect);
    }
  };

  rectOf(id: EntryId): Rect | undefined {
    return this.stage.layout.tray[this.placeOf(id)]?.rect;
  }

  /** Lights up an entry's token, or the one that stands for it among others. */
  flash(id: EntryId): void {
    this.draw();
    const [plate, rect] = [this.plates[this.placeOf(id)], this.rectOf(id)];
    if (!plate || !rect) return;
    this.flourishes.glow(GOLD, rect);
    this.stage.motion.run(
      350,
      (share) => plate.destroyed || plate.scale.set(1 + (Math.sin(share * Math.PI) * 8) / rect.width),
    );
  }

  private placeOf(id: EntryId): number {
    return this.stage.layout.tray.findIndex(({ entries }) =>
      entries.some((entry) => (typeof entry === "string" ? entry : entry.id) === id),
    );
  }

  private paint(plate: Plate, { entries, rect }: Token): void {
    const { look, view } = this.stage;
    const sheets = entries.flatMap((entry) => (typeof entry === "object" ? faceNow(look.world, view, entry) : []));
    const [sheet] = sheets;
    if (sheet) {
      plate.paint(`token ${sheets.map(({ key }) => key)}`, rect, (brush) =>
        sheets.length > 1 ? paintShared(brush, look, rect, sheets) : paintToken(brush, look, rect, sheet),
      );
      return;
    }
    const tally: Tally = entries.includes("held")
      ? { icon: "held", name: WORDS.setAside(view.held.length), count: String(view.held.length) }
      : { icon: "rules", name: WORLD_RULES, word: WORDS.rules };
    plate.paint(`tally ${JSON.stringify(tally)}`, rect, (brush) => paintTally(brush, look, rect, tally));
  }
}
