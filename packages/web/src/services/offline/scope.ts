/** The DOM's types and a service worker's cannot be loaded together, so the little that is used is written out. */
interface WorkerScope {
  readonly registration: Pick<ServiceWorkerRegistration, "scope" | "installing" | "waiting">;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ id: string; url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: string,
    listener: (event: { request?: Request; waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
}

export const worker = self as unknown as WorkerScope;

/** The site's address, which ends in a slash. */
export const { scope } = worker.registration;
