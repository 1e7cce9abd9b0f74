import { someAmount } from "../../language/amount.ts";
import type { Card } from "../../model/state.ts";
import { templateOf } from "../../model/world.ts";
import { emit } from "../../rules/draft.ts";
import { mint } from "../../rules/mint.ts";
import { dealFaceDown } from "../../rules/world-deck.ts";
import { counted } from "../../text/grammar.ts";
import { line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("ExileTopWorldCards"), amount: someAmount });
type ExileTopWorldCards = z.output<typeof schema>;

export const exileTopWorldCards: EffectRule<ExileTopWorldCards> = {
  schema,
  readsUnseen: () => "deck",
  resolve(draft, { amount }, { cause }) {
    const { world, state } = draft;
    const cards: Card[] = [];
    const stays = (templateId: string, card?: Card): boolean => {
      const template = templateOf(world, templateId);
      if (cards.length === amount || (template.kind === "world" && !template.canExile)) return true;
      cards.push(card ?? mint(draft, templateId));
      return false;
    };
    state.worldTop = state.worldTop.filter((card) => stays(card.templateId, card));
    dealFaceDown(draft, amount - cards.length);
    state.worldDraw = state.worldDraw.filter((templateId) => stays(templateId));
    if (cards.length > 0) emit(draft, { type: "HazardsExiled", cause, cards });
  },
  text: ({ amount }) => [
    line`${term("exile", "exile")} the top ${amount === 1 ? "hazard" : counted(amount, "hazard")} of the world deck`,
  ],
};
