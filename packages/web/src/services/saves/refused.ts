/** Something that the player asked for cannot be done. The message is for them, and nothing was changed. */
export class Refused extends Error {}

export function messageOf(error: unknown): string {
  if (error instanceof Refused) return error.message;
  reportError(error);
  return "Something went wrong, and nothing was changed.";
}
