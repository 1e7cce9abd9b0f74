import type { Messages } from "@walkers-wake/engine";

/** What the schemas say of their own fields. A stored world is parsed with these, so the page loads them first. */
// biome-ignore format: one line a message.
export const OF_FIELDS = {
  worldId: 'A world id is words joined by dashes, such as "my-world"',
  colour: 'A colour is written like "#bfe9ff"',
  actCount: (acts: number) => `A world has exactly ${acts} acts`,
  longHelp: (most: number) => `Help holds at most ${most} entries`,
  depthCount: (depths: number) => `Name one Omen for each of the ${depths} depths`,
  sameOmen: "Each depth needs a different Omen",
} satisfies Messages;
