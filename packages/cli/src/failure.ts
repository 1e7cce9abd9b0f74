export const EXIT = { fine: 0, failed: 1, usage: 2 } as const;

/** Bad input or a failed check: the user gets these lines, and no stack trace. */
export class Failure extends Error {
  readonly lines: readonly string[];

  constructor(lines: string | readonly string[]) {
    super([lines].flat().join("\n"));
    this.lines = [lines].flat();
  }
}
