import { hostsOf, type PlayerView, rememberedFor, type SeenCard, stepsOf, type World } from "@walkers-wake/engine";
import { Container } from "pixi.js";
import { faceOf } from "../face.ts";
import type { PileName } from "../layout/layout.ts";
import { paintSmallPile } from "../paint/compact-hud.ts";
import { type PileFace, paintPile } from "../paint/pile.ts";
import { WORDS } from "../text/words.ts";
import { Plate, type Print } from "./plate.ts";
import type { Stage } from "./stage.ts";

/** The highest pile that is painted ahead. */
const MOST_AHEAD = 30;

function deck(label: string, kind: PileFace["kind"], faceUp: readonly SeenCard[], faceDown: number): PileFace {
  const note = faceUp.length > 0 ? WORDS.faceUp(faceUp.length) : "";
  return {
    label,
    kind,
    count: faceUp.length + faceDown,
    top: faceUp[0] ? faceOf(faceUp[0]) : null,
    note,
  };
}

/** Whether some rule picks the top of the discard pile, which then lies face up. */
const readsTopDiscard = rememberedFor((world: World): boolean =>
  hostsOf(world)
    .flatMap(({ host }) => stepsOf(host))
    .some(({ effect }) => effect.kind === "With" && effect.pick === "newest" && effect.in === "discard"),
);

function pileFaces(world: World, view: PlayerView): Record<PileName, PileFace> {
  // An exhausted card is in no pile, but it stays in sight while it asks its question.
  const latest = view.choice?.cause.kind === "card" ? view.choice.cause.card : view.played.at(-1);
  const discarded = readsTopDiscard(world) ? view.playerDiscard.at(-1) : undefined;
  const played = { label: WORDS.piles.played, kind: "player", count: view.played.length, note: "" } as const;
  return {
    world: deck(WORDS.piles.world, "world", view.worldTop, view.worldDraw.length),
    draw: deck(WORDS.piles.draw, "player", view.playerTop, view.playerDraw.length),
    discard: {
      ...deck(WORDS.piles.discard, "player", [], view.playerDiscard.length),
      top: discarded?.templateId ?? null,
    },
    played: { ...played, top: latest?.templateId ?? null },
  };
}

function printOf({ look, layout }: Stage, name: PileName, face: PileFace): Print {
  const [key, rect] = [`pile ${JSON.stringify(face)}`, layout.piles[name]];
  if (layout.shape !== "wide") return [key, rect, (brush) => paintSmallPile(brush, look, rect, face)];
  const labelled = { width: rect.width, height: rect.height + Math.max(40, 50 * layout.unit) };
  return [key, labelled, (brush) => paintPile(brush, look, rect, layout.unit, face)];
}

/** The face-down piles, at each height that they are likely to have. */
export function pilePrints(stage: Stage): Print[] {
  const { look, view } = stage;
  const faces = pileFaces(look.world, view);
  const owned = faces.draw.count + faces.discard.count + view.played.length + view.hand.length;
  return (["world", "draw", "discard"] as const).flatMap((name) =>
    Array.from({ length: 1 + Math.min(MOST_AHEAD, name === "world" ? faces.world.count : owned) }, (_, count) =>
      printOf(stage, name, { ...faces[name], count, top: null, note: "" }),
    ),
  );
}

export class Piles {
  readonly root = new Container();
  private readonly plates: Record<PileName, Plate>;
  /** How each is to look in the next frame, if that may differ from the last. */
  private readonly due = new Map<PileName, PileFace>();

  constructor(private readonly stage: Stage) {
    const plate = (): Plate => this.root.addChild(new Plate(stage.textures));
    this.plates = { world: plate(), draw: plate(), discard: plate(), played: plate() };
  }

  /** Redraws the named piles, or all of them. */
  draw(...names: PileName[]): void {
    const { look, view, chores } = this.stage;
    const faces = pileFaces(look.world, view);
    for (const name of names.length > 0 ? names : (Object.keys(faces) as PileName[])) this.due.set(name, faces[name]);
    chores.beforeFrame(this.paint);
  }

  private readonly paint = (): void => {
    const { layout } = this.stage;
    for (const [name, face] of this.due) {
      const plate = this.plates[name];
      plate.visible = layout.shape !== "wide" || name !== "played" || face.top !== null;
      if (plate.visible) plate.paint(...printOf(this.stage, name, face));
      plate.position = layout.piles[name];
    }
    this.due.clear();
  };
}
