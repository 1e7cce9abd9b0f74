import { expect, TablePage } from "./table.ts";

/** A player with keys alone, who reaches each control by Tab. */
export class KeyboardPlayer extends TablePage {
  async reach(control) {
    const steps = await control.evaluate((target) => {
      const scope = target.closest("dialog") ?? document;
      const stops = [...scope.querySelectorAll("button:enabled, a, input, [tabindex='0']")];
      const from = stops.indexOf(document.activeElement);
      return from < 0 ? null : stops.indexOf(target) - from;
    });
    const key = steps < 0 ? "Shift+Tab" : "Tab";
    for (let step = 0; step < Math.abs(steps ?? 1); step++) await this.page.keyboard.press(key);
    if (steps === null) await this.reach(control);
    await expect(control).toBeFocused();
  }

  async press(control) {
    await this.reach(control);
    await this.page.keyboard.press("Enter");
  }

  async play(card) {
    const shortcut = await card.getAttribute("aria-keyshortcuts");
    await (shortcut ? this.page.keyboard.press(shortcut) : this.press(card));
  }

  async discard(card) {
    await this.reach(card);
    await this.page.keyboard.press("d");
  }

  async endTurn() {
    await expect(this.button("End turn")).toBeEnabled();
    await this.page.keyboard.press("e");
  }
}

/** A player with a finger alone: the first tap on a card shows what it will do. */
export class TouchPlayer extends TablePage {
  press(control) {
    return control.tap();
  }

  async play(card) {
    if (await this.isBuried(card)) return this.pick(card);
    await card.tap();
    // An either/or card offers its branches in place of Play, and a second tap asks for one.
    await ((await this.page.locator(".branch").count()) ? card : this.button("Play")).tap();
  }
}
