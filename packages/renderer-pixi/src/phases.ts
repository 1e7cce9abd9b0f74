import { actCards, type Card, type PlayerView } from "@walkers-wake/engine";
import type { Look } from "./art.ts";
import { faceNow } from "./face.ts";
import { WORDS } from "./text/words.ts";

/** How a fight with a boss stands. */
interface Fight {
  /** From 0. */
  readonly phase: number;
  /** Null before it is dealt, and between one phase and the next. */
  readonly boss: { readonly card: Card; readonly progress: number; readonly cost: number } | null;
}

/** Null in a world that has no phases. */
export function fightOf({ world, phases }: Pick<Look, "world" | "phases">, view: PlayerView): Fight | null {
  if (!phases) return null;
  for (const [phase, { templateId }] of phases.entries()) {
    const card = view.hand.find((each): each is Card => each.templateId === templateId);
    if (card)
      return {
        phase,
        boss: { card, progress: card.progress ?? 0, cost: Number(faceNow(world, view, card).cost?.now) },
      };
  }
  return { phase: view.status === "won" ? phases.length - 1 : 0, boss: null };
}

/** "Act 2 of 3", or a boss's phase. */
export function chapterOf(look: Pick<Look, "world" | "phases">, view: PlayerView): string {
  const fight = fightOf(look, view);
  return fight
    ? WORDS.phase(fight.phase + 1, look.phases?.length ?? 0)
    : WORDS.act(view.act + 1, look.world.acts.length);
}

/** How much of each act, or of each phase, is behind the player, from 0 to 1. */
export function sharesOf(look: Pick<Look, "world" | "phases">, view: PlayerView): number[] {
  const { world, phases } = look;
  const fight = fightOf(look, view);
  const remaining = view.worldDraw.length + view.worldTop.length;
  const fought = fight?.boss ? fight.boss.progress / fight.boss.cost : Number(view.status === "won");
  const [now, share] = fight
    ? [fight.phase, fought]
    : [view.act, 1 - remaining / actCards(world, view.modifiers, view.act).length];
  return (phases ?? world.acts).map((_, place) => (place === now ? share : Number(place < now)));
}
