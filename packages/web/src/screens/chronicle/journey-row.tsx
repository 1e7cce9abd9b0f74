import { counted } from "@walkers-wake/engine";
import { isModded, type JourneyRecord, own } from "@walkers-wake/progression";
import { SHIPPED_ATLAS } from "@walkers-wake/worlds/atlas";
import type { JSX } from "preact";
import { JourneyPostMortemButton, JourneySummaryButton, WatchJourneyButton } from "../../ui/past-run.tsx";
import { Row } from "./row.tsx";

export function deckName(deck: string): string {
  return own(SHIPPED_ATLAS.rules.decks, deck)?.name ?? deck;
}

function endingOf({ outcome, lostTo, route, turns, turnsByStage, hp }: JourneyRecord): string {
  const [place, after] = [route.at(-1)?.name, counted(turns, "turn")];
  if (outcome === "won") return `In ${after}, with ${hp} HP`;
  if (outcome === "abandoned")
    return turnsByStage.length < route.length
      ? `Left in ${place}, after ${after}`
      : `Left past ${place}, after ${after}`;
  return lostTo === "overrun" ? `Overrun in ${place}, after ${after}` : `To ${lostTo} in ${place}, after ${after}`;
}

function listed(ids: readonly string[]): string {
  const names = [...Map.groupBy(ids, (id) => id)].map(([id, { length }]) =>
    length > 1 ? `${id}\u00a0×\u00a0${length}` : id,
  );
  return names.join(", ") || "None";
}

export function JourneyRow({ record }: { record: JourneyRecord }): JSX.Element {
  const { id, daily, deck, route, pack, keepsakes } = record;
  const title = `${daily ? "Daily Journey" : isModded(record) ? "Modded Journey" : "Journey"}: ${deckName(deck)}`;
  return (
    <Row record={record} title={title} lines={[route.map(({ name }) => name).join(" › "), endingOf(record)]}>
      <div class="buttons">
        <WatchJourneyButton source={String(id)} look="chip" label={`Watch Journey ${id}`} />
        <JourneySummaryButton source={String(id)} look="chip" label={`Summary of Journey ${id}`} />
        <JourneyPostMortemButton source={String(id)} look="chip" label={`Post-mortem of Journey ${id}`} />
      </div>
      <p class="carried">
        <small>
          <b>Pack:</b> {listed(pack)}
        </small>
        <small>
          <b>Keepsakes:</b> {listed(keepsakes)}
        </small>
      </p>
    </Row>
  );
}
