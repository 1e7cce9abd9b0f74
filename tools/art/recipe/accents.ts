/** One colour for each build, so that a player knows a card's build at a glance. `ash` is for none. */
export const ACCENT = {
  locksmith: 0xf8b848,
  wrecker: 0xff6026,
  shepherd: 0x58c860,
  runner: 0x2490ff,
  scavenger: 0xa858f8,
  ash: 0xb4b8bc,
} as const;
