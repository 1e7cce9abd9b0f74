import { test as base, expect } from "@playwright/test";
import { advance, createWorld, playerView } from "@walkers-wake/engine";
import { Foresight } from "../src/table/controls/foresight.ts";

export { expect };

/** A page at the table, driven as a player drives it. */
export class TablePage {
  constructor(page) {
    this.page = page;
  }

  async open(world, seed = "test", site = "") {
    await this.page.goto(`${site}?${new URLSearchParams({ world, seed })}`);
    await this.settled();
  }

  /** The settings that the next page starts with. */
  setUp(settings) {
    const json = JSON.stringify({ taught: true, ...settings });
    return this.page.addInitScript((value) => localStorage.setItem("walkers-wake-settings", value), json);
  }

  openFixture(world) {
    return this.open(world, "test", "/fixtures/");
  }

  settled() {
    return this.page.waitForFunction(() => document.querySelector("main.table[data-art=whole]")?.ariaBusy === "false");
  }

  card(templateId) {
    return this.page.locator(`[data-card=${JSON.stringify(templateId)}]`);
  }

  cardWithId(id) {
    return this.page.locator(`[data-card-id="${id}"]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  gauge(name) {
    return this.page.getByRole("region", { name: "Resources" }).getByRole("img", { name });
  }

  get prompt() {
    return this.page.getByRole("status");
  }

  handIds() {
    return this.page
      .locator("[data-card-id]")
      .evaluateAll((buttons) => buttons.map((button) => Number(button.dataset.cardId)).sort());
  }

  async centre(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Presses on a card and moves to a point or another card, without letting go. */
  async hold(card, to) {
    await card.hover();
    await this.page.mouse.down();
    await this.page.mouse.move(...(Array.isArray(to) ? to : await this.centre(to)), { steps: 4 });
  }

  /** How this player presses a control. */
  press(control) {
    return control.click();
  }

  play(card) {
    return this.press(card);
  }

  discard(card) {
    return this.press(card.locator("+ .chip"));
  }

  endTurn() {
    return this.press(this.button("End turn"));
  }

  async answer({ kind, options, min, max }, picks) {
    if (kind === "hazard" && options.length === 1 && min === 1) return; // The table answers this itself.
    if (kind === "branch") return this.press(this.page.locator(".option").nth(options.indexOf(picks[0])));
    for (const pick of picks)
      await this.press(kind === "boon" ? this.page.locator(".option").nth(pick) : this.cardWithId(pick));
    if (kind === "boon" ? picks.length === 0 || max > 1 : min !== 1 || max !== 1)
      await this.press(this.button(/^(Confirm|Skip|Take )/).first());
  }

  /** Makes a run's moves, and checks before each that the buttons match the hand. */
  async follow(world, seed, actions, beforeMove = () => {}) {
    let { state } = createWorld(world, seed);
    await this.settled();
    for (const action of actions) {
      if (action.type === "Choose") {
        await this.answer(state.choice, action.picks);
      } else {
        expect(await this.handIds()).toEqual(state.hand.map(({ id }) => id).sort());
        await beforeMove(state);
        const move = { EndTurn: "endTurn", PlayCard: "play", DiscardHazard: "discard" }[action.type];
        await this[move](this.cardWithId(action.cardId));
      }
      const { loses } = new Foresight(world, playerView(world, state)).of(action);
      if (loses !== "never" && !state.choice?.offer) await this.press(this.button("Do it anyway"));
      state = advance(world, state, action).state;
    }
    return state;
  }
}

/** Every test requires a clean console, and no failed request. */
export const test = base.extend({
  table: [
    async ({ page }, use) => {
      const complaints = [];
      page.on("pageerror", (error) => complaints.push(String(error)));
      page.on("response", (response) => response.ok() || complaints.push(`${response.status()} ${response.url()}`));
      page.on("console", (message) => {
        // Chromium's own remarks on software WebGL, and Playwright's on a service worker that it blocks.
        if (
          !/GPU stall due to ReadPixels|fallback to software WebGL|CONTEXT_LOST_WEBGL|blocked by Playwright/.test(
            message.text(),
          )
        )
          complaints.push(message.text());
      });
      await use(new TablePage(page));
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});
