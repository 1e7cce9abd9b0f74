import type { WorldMetaSource } from "../../schema/meta.ts";

export const meta: WorldMetaSource = {
  formatVersion: 1,
  worldId: "fog-ferry-terminal",
  name: "Fog Ferry Terminal",
  tagline: "Something is in your hand. You cannot see what.",
  story:
    "Every sailing from this terminal was delayed by fog, and everyone was used to waiting. Then the Walker went through the turnstile without a ticket, and the fog came in behind. Far out, something very large is finally on time.",
  verb: "conceal",
  response: "light it, or sweep blind",
  difficulty: 3,
  victory: "The beam comes round once more, and the Door is standing at the end of the pier. You leave on schedule.",
  defeat: "You take a seat with the others. There will be a further announcement shortly.",
  help: [
    "A hazard is Concealed until you have the Light it needs. You cannot read it or aim at it, but it still acts. Light fades by 1 a turn, so stock up.",
    "Lost Property holds lights and sweeps. A sweep hits every hazard, seen or not, and you may discard blind. Choose your way early, and build on it.",
    "Depth 2 hides an Unclaimed Suitcase, with a card in it, or a Slick Gangway, which costs 2 HP to discard. A Guttering Lamp gives Light enough to tell.",
    "Depth 4 hides The Patient Queue, which hurts while you keep it, or the Edge Of The Quay, which hurts if you discard it. Wait a turn, and you will know.",
    "Depth 6 hides The Last Ferry Docks, which hurts either way, or a Bell Buoy, which heals when cleared. Discard the Buoy, and another Ferry comes.",
  ],
};
