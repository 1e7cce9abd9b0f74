/** Chromium's offer to install the site as an app. The DOM's types lack it. */
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Whether the browser has promised not to clear the save, and the ways to an installed app, which it does not clear. */
export class Persistence {
  /** Null until the browser has answered. */
  isPromised: boolean | null = null;
  onChange: () => void = () => {};
  private offer: InstallPrompt | null = null;

  constructor() {
    window.addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      this.offer = event as InstallPrompt;
      this.onChange();
    });
    window.addEventListener("appinstalled", () => this.ask());
    this.hear(navigator.storage?.persisted());
  }

  /** By the browser's own prompt, by Safari's Add to Home Screen, or not at all. */
  get install(): "prompt" | "home screen" | null {
    if (this.offer) return "prompt";
    return Reflect.get(navigator, "standalone") === false && navigator.maxTouchPoints > 0 ? "home screen" : null;
  }

  /** Firefox asks the player, so this waits until there is something to keep. */
  ask(): void {
    this.hear(navigator.storage?.persist());
  }

  /** The browser's prompt can be shown once. */
  promptToInstall(): void {
    this.offer?.prompt().catch(() => {});
    this.offer = null;
    this.onChange();
  }

  /** There is no answer outside a secure context, which has no `navigator.storage`. */
  private async hear(answer: Promise<boolean> | undefined): Promise<void> {
    const isPromised = (await answer?.catch(() => false)) === true;
    this.isPromised ||= isPromised;
    this.onChange();
  }
}
