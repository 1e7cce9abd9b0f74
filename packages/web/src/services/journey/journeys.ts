import { readStored } from "@walkers-wake/engine";
import { type FinishedJourney, JOURNEY_RECORD, type JourneyRecord } from "@walkers-wake/progression";
import { keeping } from "../saves/formats.ts";
import { type JourneySlot, journeyKey } from "../saves/journey-shelf.ts";
import { patiently } from "../saves/patience.ts";
import { Refused } from "../saves/refused.ts";
import { packReplay, unpackRecording } from "../saves/replays.ts";
import type { Saves } from "../saves/saves.ts";
import { storingFinished } from "../saves/storing.ts";
import { countJourney } from "./counting.ts";
import { type Edition, findEdition, storingEdition } from "./edition.ts";
import { HEAD, JOURNEY_RECORDING, type JourneyRecording } from "./formats.ts";
import type { Journey } from "./journey.ts";
import { recordsOf, resume } from "./suspend.ts";

/** A Journey that is saved as it is played. */
export interface SavedJourney {
  readonly slot: JourneySlot;
  readonly edition: Edition;
  readonly journey: Journey;
  /** Set as it ends. It gives null for one that counts for nothing. */
  ended?: Promise<FinishedJourney | null>;
}

/** The player's Journeys, suspended and finished. It is to Journeys what `Saves` is to runs, and is loaded only for them. */
export class Journeys {
  private static readonly known = new WeakMap<Saves, Journeys>();
  private readonly opened = new Map<JourneySlot, SavedJourney>();

  private constructor(private readonly saves: Saves) {}

  static of(saves: Saves): Journeys {
    const journeys = Journeys.known.get(saves) ?? new Journeys(saves);
    Journeys.known.set(saves, journeys);
    return journeys;
  }

  /** The Journey in a slot. One that is damaged goes to Save data, and the player is told. Rejects if storage fails. */
  async open(slot: JourneySlot): Promise<SavedJourney | null> {
    const { saves } = this;
    await this.opened.get(slot)?.ended;
    const records = saves.journeys.recordsIn(slot);
    if (this.opened.has(slot) || !records.has(slot)) return this.opened.get(slot) ?? null;
    const head = readStored(HEAD, records.get(slot)).value;
    const unread = (): Promise<never> => Promise.reject(new Refused("Your Journey could not be read. Try again."));
    const edition = head && (await findEdition(saves.database, saves.mods.registry, head.atlasHash).catch(unread));
    if (this.opened.has(slot)) return this.open(slot);
    const journey = head && edition && resume(slot, edition.atlas, head, records);
    if (journey) {
      saves.journeys.hold(slot, storingEdition(edition));
      return this.follow({ slot, edition, journey });
    }
    saves.write([keeping(slot, Object.fromEntries(records)), ...saves.journeys.clear(slot)]);
    saves.notify("Your suspended Journey could not be read. The original is kept in Save data.");
    return null;
  }

  /** Starts saving a Journey. One that is in the main slot must have been finished first. */
  begin(slot: JourneySlot, edition: Edition, journey: Journey): SavedJourney {
    const { journeys: shelf, persistence } = this.saves;
    this.saves.write([
      ...shelf.clear(slot),
      ...shelf.hold(slot, storingEdition(edition)),
      ...shelf.put(recordsOf(slot, edition.hash, journey)),
    ]);
    persistence.ask();
    return this.follow({ slot, edition, journey });
  }

  /** Records a Journey that is over, or abandons one that is not. However often it is called, this happens once. */
  finish(saved: SavedJourney): Promise<FinishedJourney | null> {
    saved.ended ??= this.record(saved);
    return saved.ended;
  }

  /** Up to `count` records, newest first, from the one with id `from`. Any that cannot be read is left out. */
  async history(from: number, count: number): Promise<JourneyRecord[]> {
    const ids = Array.from({ length: Math.max(0, Math.min(from, count)) }, (_, back) => from - back);
    const read = (id: number): Promise<unknown> => this.saves.database.get("records", journeyKey(id)).catch(() => null);
    return (await Promise.all(ids.map(read))).flatMap((record) => readStored(JOURNEY_RECORD, record).value ?? []);
  }

  /** `Journey.from(edition.atlas, recording)` plays it through. */
  async replay(id: number): Promise<{ edition: Edition; recording: JourneyRecording }> {
    const { database, mods } = this.saves;
    const { worldHash, recording } = await database
      .get("replays", journeyKey(id))
      .then((record) => unpackRecording(JOURNEY_RECORDING, record))
      .catch(() => Promise.reject(new Refused("This Journey’s replay could not be read.")));
    const edition = await findEdition(database, mods.registry, worldHash).catch(() => null);
    if (!edition) throw new Refused("This Journey’s replay is missing its cards and worlds.");
    return { edition, recording };
  }

  private follow(saved: SavedJourney): SavedJourney {
    const { slot, edition, journey } = saved;
    const { database, journeys: shelf } = this.saves;
    let storedCount = journey.strides.length;
    this.opened.set(slot, saved);
    journey.subscribe(() => {
      if (saved.ended || this.opened.get(slot) !== saved) return;
      database.write(shelf.put(recordsOf(slot, edition.hash, journey, storedCount)));
      storedCount = journey.strides.length;
      if (journey.view.status !== "playing") this.finish(saved);
    });
    return saved;
  }

  private async record(saved: SavedJourney): Promise<FinishedJourney | null> {
    const { saves } = this;
    const { slot, edition, journey } = saved;
    // A Journey that has no replay still counts.
    const replay = await patiently(packReplay(edition.hash, journey.recording)).catch(() => undefined);
    const finished = slot === "journey" ? countJourney(saves.profile, edition, journey) : null;
    const isCurrent = this.opened.get(slot) === saved;
    if (isCurrent) this.opened.delete(slot);
    saves.profile = finished?.profile ?? saves.profile;
    await saves.write([
      ...(finished ? storingFinished(journeyKey(finished.record.id), finished, replay) : []),
      ...(isCurrent ? saves.journeys.clear(slot) : []),
    ]);
    return finished;
  }
}
