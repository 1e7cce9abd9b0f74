/** What finding a browser needs of the machine. */
export interface Machine {
  readonly isRoot: boolean;
  /** The full path of a program, given its name or its path, or null if it cannot be run. */
  which(program: string): string | null;
  run(command: string[]): Promise<boolean>;
}

/** Does nothing, except for root on Debian or its kin. */
export async function installPackages({ isRoot, which, run }: Machine, packages: readonly string[]): Promise<void> {
  if (isRoot && which("apt-get") && (await run(["apt-get", "update"])))
    await run(["apt-get", "install", "-y", ...packages]);
}
