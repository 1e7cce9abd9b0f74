import type { WorldMetaSource } from "../../schema/meta.ts";

export const meta: WorldMetaSource = {
  formatVersion: 1,
  worldId: "whiteout-parking-garage",
  name: "Whiteout Parking Garage",
  tagline: "Your hand stops working.",
  story:
    "The parking garage was already cold and impersonal: gray concrete, salt stains, cars left in numbered stalls. Then the Walker crossed level six, and now it is where the new ice age starts.",
  verb: "freeze",
  response: "heat economy",
  difficulty: 3,
  depths: ["Slow Leak", "Broken Glass", "Blunt Tools", "Safety In Numbers", "Toll Road"],
  victory: "The Door opens through the ice at the exit ramp. You can feel your fingers again.",
  defeat: "The cold closes over level six, and keeps you with the cars.",
  help: [
    "Hazards freeze your cards. A frozen card is unplayable, and stays in your hand, taking up a slot.",
    "Frozen cards thaw over time: each badge counts the turns that its card stays locked, this one included.",
    "Spend Heat to thaw a card at once, by playing a tool such as Ice Scraper. Gain Heat from warm gear, or by burning cards, even frozen ones. Heat never fades.",
    "Clear a Maintenance Closet early. It holds the whole heat kit, and costs nothing but a slot while it waits.",
    "The Garage Freezes Shut hurts you for every frozen card that you carry. Thaw or burn them before act 3.",
  ],
};
