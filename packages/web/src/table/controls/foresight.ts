import { type Action, type CardId, type PlayerView, type Preview, preview, type World } from "@walkers-wake/engine";

/** A world that offers boons without end is not followed further than this. */
const MOST_BOONS = 8;

/** The previews of one position, each worked out once. */
export class Foresight {
  private readonly known = new Map<string, Preview | null>();

  constructor(
    private readonly world: World,
    readonly view: PlayerView,
  ) {}

  /** It looks past each boon, as if nothing were taken, so that what lies behind one is no surprise. */
  of(...actions: Action[]): Preview | null {
    const key = JSON.stringify(actions);
    const known = this.known.get(key);
    if (known !== undefined) return known;
    const foreseen = preview(this.world, this.view, actions);
    const hit = foreseen?.hit ?? null;
    const isBoon = foreseen?.asks?.kind === "boon" && actions.length < MOST_BOONS;
    const beyond = isBoon ? this.of(...actions, { type: "Choose", picks: [] }) : null;
    const result = beyond ? { ...beyond, hit } : foreseen;
    this.known.set(key, result);
    return result;
  }

  /** What picking each hazard would do: for the pending choice or, with `cardId`, for the one that this card leads to. */
  onTargets(cardId: CardId | null): Map<CardId, Preview> {
    const lead: Action[] = cardId === null ? [] : [{ type: "PlayCard", cardId }];
    const played = cardId === null ? null : this.of(...lead);
    const question = cardId === null ? this.view.choice : played?.asks;
    // What the play does whichever is picked, such as its cost, is not said again on each.
    const common = new Set(played?.outlooks.map((outlook) => JSON.stringify(outlook)));
    if (question?.kind !== "hazard" || question.max !== 1) return new Map();
    return new Map(
      question.options.flatMap((option) => {
        const foreseen = this.of(...lead, { type: "Choose", picks: [option] });
        const outlooks = foreseen?.outlooks.filter((outlook) => !common.has(JSON.stringify(outlook))) ?? [];
        return foreseen ? [[option, { ...foreseen, outlooks }]] : [];
      }),
    );
  }
}
