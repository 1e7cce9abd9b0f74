import { type Checked, checkSchema, errorAt, type Problem, under, type World } from "@walkers-wake/engine";
import { COMMON_FEATS, type Feat, featSchema, parseWitnessStat, STAT_IDS } from "@walkers-wake/progression";
import * as z from "zod";
import { respell } from "../json/respell.ts";

export const featsSchema = z.array(featSchema).max(20);

/** The evaluator fails closed, so a misspelt stat would make a feat that nobody could earn. */
function checkStat(statId: string, world: World | undefined): Problem[] {
  const card = parseWitnessStat(statId)?.card;
  if (card !== undefined)
    return !world || Object.hasOwn(world.templates, card) ? [] : [errorAt([], `Unknown card "${card}"`)];
  return STAT_IDS.includes(statId) ? [] : [errorAt([], `Unknown stat "${statId}"`)];
}

export function compileFeats(data: unknown, world: World | undefined): Checked<Feat[]> {
  const { value, problems } = checkSchema(featsSchema, respell(data, featsSchema));
  const taken = new Set(COMMON_FEATS.map(({ id }) => id));
  const faults = (value ?? []).flatMap(({ id, conditions }, index) => {
    const clash = taken.has(id) ? [errorAt(["id"], `There is already a feat "${id}"`)] : [];
    taken.add(id);
    return under(
      [index],
      [
        ...clash,
        ...conditions.flatMap(({ statId }, place) => under(["conditions", place, "statId"], checkStat(statId, world))),
      ],
    );
  });
  return { value, problems: [...problems, ...faults] };
}
