import type { WorldMetaSource } from "../../schema/meta.ts";

export const meta: WorldMetaSource = {
  formatVersion: 1,
  worldId: "city-of-sleeping-giants",
  name: "City of Sleeping Giants",
  tagline: "What you ignore comes back larger.",
  story:
    "A beautiful city, built on sleeping bodies too vast to notice it. Then the Walker leaves one footprint across a nerve, and the bodies begin to remember your route through the streets.",
  verb: "stir",
  response: "quiet and brace",
  difficulty: 2,
  depths: ["Toll Road", "Broken Glass", "Safety In Numbers", "Rush Hour", "Thin Blood"],
  victory: "The Door opens where your route bends the map back into anatomy. Behind you, the city sleeps on.",
  defeat: "A giant turns over in its sleep, and the district where you stood is a memory.",
  help: [
    "Hazards that you leave, hit short or discard can return, or put a stronger reflex face up on the world deck. Watch that deck.",
    "Tremors snatch cards from your next hand, for good. A queued snatch shows before it lands, and each Brace absorbs one.",
    "Clear hazards for tools. Quiet Survey quiets the next movement by exiling the top hazard, face up or not.",
    "Follow The Vein gives you tempo now, at a known price: Vein-Road Surge is the next hazard that you draw.",
    "The Giant Turns In Sleep keeps returning itself and old problems, until you clear it or escape through the Door.",
  ],
};
