// Until a newcomer's first hand can be played, the game asks for as little as it can.
import { lightUrlOf } from "./light-copies.ts";

/** A service worker has the game already, and the sharp pictures of all that has been opened. */
let isEarly = !navigator.serviceWorker?.controller;
let end = (): void => {};

/** Settles when `isSparing` turns false, if it ever was true. */
export const sparingEnded = new Promise<void>((resolve) => {
  end = resolve;
});

export function isSparing(): boolean {
  return isEarly;
}

export function stopSparing(): void {
  isEarly = false;
  end();
}

/** The address to show a picture from now: its light copy's, while bytes are being spared. A mod's has none. */
export function quickest<Url extends string | undefined>(url: Url): Url | string {
  return isEarly && url?.startsWith("http") ? lightUrlOf(url, LIGHT_PREFIX) : url;
}
