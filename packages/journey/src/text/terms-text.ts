import { counted, formatTimes } from "@walkers-wake/engine";
import type { Atlas, Guest } from "../atlas/atlas.ts";
import type { Depth } from "../atlas/book.ts";
import { LEAST_RAISED, WAKE_STAGE } from "../model/limits.ts";
import { dearerIn, termsOf } from "../stage/terms.ts";

const listed = new Intl.ListFormat("en-GB");

function placesIn(counts: readonly number[], name: (place: number) => string): string {
  return listed.format(counts.flatMap((count, place) => (count > 0 ? name(place + 1) : [])));
}

const stageName = (stage: number): string => (stage === WAKE_STAGE ? "the Wake" : `world ${stage}`);

/** What one depth adds. */
export function depthText({ maxHp, cards, omens, threats, walkerCost, wakeCost, bagOffer, price }: Depth): string {
  return [
    maxHp && `Start with ${Math.abs(maxHp)} ${maxHp < 0 ? "less" : "more"} max HP.`,
    cards && `Start with ${listed.format(cards)} in your Pack.`,
    omens && `One more Omen in ${placesIn(omens, stageName)}.`,
    threats && `One more of each world's threat in ${placesIn(threats, (act) => `act ${act}`)}.`,
    walkerCost && `The Walker costs ${walkerCost} more in each world.`,
    wakeCost && `Each phase of the Wake costs ${wakeCost} more.`,
    bagOffer && `Bags offer ${counted(Math.abs(bagOffer), bagOffer < 0 ? "fewer card" : "more card")}.`,
    price && `Keepsakes for sale cost ${price} more max HP.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** What a stage does to the costs of one world. */
export function dearerText(atlas: Atlas, guest: Guest, stage: number): string {
  const dearer = dearerIn(atlas, guest, stage);
  return dearer > 0
    ? `Hazards of cost ${LEAST_RAISED} or more cost ${dearer} more.`
    : "Hazards cost no more than usual.";
}

/** How a stage presses in any world, apart from its Omens. */
export function pressureText(atlas: Atlas, depth: number, stage: number): string {
  const { threats, walkerCost, phases } = termsOf(atlas, depth, stage);
  if (stage === WAKE_STAGE)
    return `The Walker has ${phases.length} phases, which cost ${listed.format(phases.map(String))}.`;
  const threatCount = threats.reduce((sum, count) => sum + count, 0);
  const times = threatCount === 0 ? "not at all" : formatTimes(threatCount);
  return `The world's chief hazard is in its deck ${times}, and The Walker takes ${walkerCost} Progress to clear. The Door, and hazards that give you cards, keep their cost.`;
}
