// A deploy takes the old build's scripts off the host. The service worker keeps them for the tabs that it controls, and
// this looks after the others.

let heldWorker: string | undefined;

/** The address of the script that works out hints, daily runs and post-mortems. */
export function workerUrl(): string {
  return heldWorker ?? new URL(WORKER_URL, document.baseURI).href;
}

/** Takes every script that the page has yet to load into its memory, without running any. */
export async function holdScripts(): Promise<void> {
  const links = document.querySelector<HTMLTemplateElement>("#lazy-scripts");
  if (heldWorker || !links) return;
  const response = await fetch(workerUrl());
  // A browser remembers that a script failed, so none is asked for unless the host still has this build.
  if (!response.ok || !response.headers.get("Content-Type")?.includes("javascript")) return;
  document.head.append(links.content);
  heldWorker = URL.createObjectURL(await response.blob());
}

/** Whether the host now has another build than the one that this page runs. */
export async function isOutdated(): Promise<boolean> {
  const script = document.querySelector("script[type=module]")?.getAttribute("src") ?? "";
  try {
    // With a query, the service worker does not answer from its cache.
    const response = await fetch("./?latest", { cache: "no-store" });
    const page = await response.text();
    return response.ok && page.includes('id="lazy-scripts"') && !page.includes(script);
  } catch {
    return false;
  }
}
