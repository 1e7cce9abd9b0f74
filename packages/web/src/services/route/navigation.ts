import type { RouterHistory } from "@tanstack/history";
import { formatPlace, type Place } from "./address.ts";
import { type Entry, entrySchema, type Visit, type Wish } from "./visit.ts";

/** The time between two amendments in a flood, in milliseconds. Safari throws at over 100 changes of address in 30 seconds. */
const AMEND_EVERY = 400;
/** So many may come sooner than that, so that a reload just after some quick clicks finds the last of them. */
const AMEND_BURST = 10;
/** A blocker is for the browser's own Back. It would also put a move of the game's off until a later task. */
const UNBLOCKED = { ignoreBlocker: true };

function newEntry(): Entry {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return { id, screen: id, stepsBack: 0 };
}

/** The game's place in the browser's history. */
export class Navigation {
  visit!: Visit;
  onArrive: (left: Visit) => void = () => {};
  /** Asked when the browser's Back is pressed. True if that closed something, and so should not also leave the screen. */
  closeOverlay: () => boolean = () => false;
  private entry!: Entry;
  private amendment: Place | null = null;
  /** Amendments that have been written and not yet rested for. */
  private owed = 0;
  private resting: ReturnType<typeof setTimeout> | undefined;
  private isLeaving = false;

  constructor(private readonly history: RouterHistory) {
    this.follow();
    history.subscribe(() => this.entryIn(history.location)?.id === this.entry.id || this.follow());
    history.block({
      enableBeforeUnload: false,
      blockerFn: ({ action, nextLocation }) =>
        action === "BACK" &&
        this.entry.previous !== undefined &&
        this.entryIn(nextLocation)?.id === this.entry.previous &&
        this.closeOverlay(),
    });
  }

  isAt(place: Place): boolean {
    const { search, hash } = this.history.location;
    return search + hash === formatPlace(place);
  }

  push(place: Place, wish?: Wish): void {
    this.move("push", place, { ...newEntry(), previous: this.entry.id, stepsBack: 1 }, wish);
  }

  /** Goes to another tab of this screen. The browser's Back returns to this tab, and `back` to before the screen. */
  pushTab(place: Place): void {
    const { id, screen, stepsBack } = this.entry;
    this.move("push", place, { ...newEntry(), previous: id, screen, stepsBack: stepsBack && stepsBack + 1 });
  }

  /** Goes on to another screen, leaving none behind for Back to stop at. */
  replace(place: Place, wish?: Wish): void {
    const { id, previous, stepsBack } = this.entry;
    this.move("replace", place, { ...newEntry(), id, previous, stepsBack }, wish);
  }

  /** Returns to the screen that this one was opened from or, if it was opened by a link, goes to the title. */
  back(): void {
    if (this.entry.stepsBack === 0) {
      this.push("title");
    } else if (!this.isLeaving) {
      // The browser moves in its own time, and a second press meanwhile must not take it further.
      this.isLeaving = true;
      this.writeAmendment();
      this.history.go(-this.entry.stepsBack, UNBLOCKED);
    }
  }

  /** Brings the address up to date with the screen, which stays as it is. */
  amend(place: Place): void {
    this.amendment = place;
    if (this.owed >= AMEND_BURST || this.isLeaving) return;
    this.writeAmendment();
    this.owed++;
    this.rest();
  }

  /** Notes that a run is on the table here, which spends the wish for it. */
  settle(place: Place, run: number | undefined): void {
    this.visit = { ...this.visit, wish: undefined };
    this.write("replace", formatPlace(place), { ...this.entry, run });
  }

  /** Makes the next reload arrive with this visit's wish. */
  keepWish(): void {
    const { search, hash } = this.history.location;
    this.write("replace", search + hash, { ...this.entry, wish: this.visit.wish });
  }

  private entryIn({ state }: { state: unknown }): Entry | undefined {
    return entrySchema.safeParse(state).data;
  }

  /** Arrives wherever the browser has gone. */
  private follow(): void {
    const { location } = this.history;
    const { wish, ...entry } = this.entryIn(location) ?? { ...newEntry(), wish: "link" as const };
    this.entry = entry;
    if (wish) this.write("replace", location.search + location.hash, entry);
    this.arrive(wish);
  }

  private move(how: "push" | "replace", place: Place, entry: Entry, wish?: Wish): void {
    this.writeAmendment();
    this.write(how, formatPlace(place), entry);
    this.arrive(wish);
  }

  private arrive(wish: Wish | undefined): void {
    const [left, { search, hash }] = [this.visit, this.history.location];
    [this.amendment, this.isLeaving] = [null, false];
    this.visit = { ...this.entry, search, hash, wish };
    this.onArrive(left);
  }

  private rest(): void {
    this.resting ??= setTimeout(() => {
      this.resting = undefined;
      if (--this.owed > 0) this.rest();
      if (this.amendment !== null) this.amend(this.amendment);
    }, AMEND_EVERY);
  }

  private writeAmendment(): void {
    if (this.amendment !== null && !this.isAt(this.amendment))
      this.write("replace", formatPlace(this.amendment), this.entry);
    this.amendment = null;
  }

  private write(how: "push" | "replace", address: string, entry: Entry): void {
    this.entry = entry;
    this.history[how](this.history.location.pathname + address, entry, UNBLOCKED);
    this.history.flush();
  }
}
