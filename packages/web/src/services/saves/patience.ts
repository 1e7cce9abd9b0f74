/** How long storage gets to answer, in milliseconds. Some faults are never reported: the answer just does not come. */
export const PATIENCE = 10_000;

export class NoAnswer extends Error {}

/** Rejects with `NoAnswer` if `work` takes too long. It goes on regardless. */
export function patiently<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new NoAnswer("Storage did not answer")), PATIENCE);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
