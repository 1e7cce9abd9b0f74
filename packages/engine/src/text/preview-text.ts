import type { FigureKind } from "../view/figures.ts";
import type { Outlook } from "../view/outlooks.ts";
import type { Hit, Preview } from "../view/preview.ts";
import { factOf } from "./facts.ts";
import { capital, counted, formatSigned, inflected, some } from "./grammar.ts";
import { joinLines, type Line, line, type Span, term } from "./line.ts";

function span({ min, max }: Outlook, format: (amount: number) => string = String): string {
  return min === max ? format(min) : `${format(min)} to ${format(max)}`;
}

/** "a card", "2 cards", "0 to 2 cards". */
function several(outlook: Outlook, noun: string): string {
  return outlook.min === outlook.max ? some(outlook.min, noun) : numbered(outlook, noun);
}

/** "1 snatch", "0 to 2 snatches". */
function numbered(outlook: Outlook, noun: string): string {
  return `${span(outlook)} ${inflected(noun, outlook.max !== 1)}`;
}

/** Only what is sure is a fact. */
function asFact(words: Span, kind: "counter" | "gained", { detail = "", min, max }: Outlook): Span {
  return min === max ? { ...words, fact: factOf(kind, detail, min) } : words;
}

function named(outlook: Outlook): string {
  return outlook.min === 1 && outlook.max === 1 ? String(outlook.detail) : `${span(outlook)} × ${outlook.detail}`;
}

function change(outlook: Outlook): Span {
  const { icon = "counter", label = "" } = outlook.shown ?? {};
  return term(icon, `${span(outlook, formatSigned)} ${label}`);
}

function marked(outlook: Outlook): Line {
  const { spread = 1, min, max } = outlook;
  return line`${change(outlook)}${spread < 2 ? "" : min === max ? ` across ${spread} cards` : " in all"}`;
}

function isTurning({ kind }: Outlook): boolean {
  return kind === "turned" || kind === "turnedHazard";
}

/** With more things than this that a card may turn into, none is named. */
const MOST_FORMS = 3;

/** "turns Egg into Chick", or with several `forms`, "may turn Egg into Chick or Duckling". */
function turned(outlook: Outlook, forms: readonly Outlook[] = [outlook]): Line {
  const { subject, min } = outlook;
  const max = Math.max(...forms.map((form) => form.max));
  const count = min === 0 ? `up to ${max}` : span(outlook);
  const what = max === 1 ? (subject ?? "a card") : `${count} ${subject === undefined ? "cards" : `× ${subject}`}`;
  const names = forms.map(({ kind, detail }) => [term(kind === "turned" ? "gain" : "hazard", String(detail))]);
  const into = names.length > MOST_FORMS ? "another card" : joinLines(names, ", ", " or ");
  return min === 0 ? line`may turn ${what} into ${into}` : line`turns ${what} into ${into}`;
}

/** All that one card may turn into is one phrase, which stands in the place of the first. */
function phrasesFor(outlook: Outlook, all: readonly Outlook[]): Line[] {
  const isOpen = (each: Outlook): boolean => isTurning(each) && each.min === 0 && each.subject !== undefined;
  if (!isOpen(outlook)) return [PHRASES[outlook.kind](outlook)];
  const forms = all.filter((each) => isOpen(each) && each.subject === outlook.subject);
  return forms[0] === outlook ? [turned(outlook, forms)] : [];
}

function moved(outlook: Outlook): Line {
  const cards = several(outlook, "card");
  const places: Readonly<Record<string, Span>> = {
    hand: term("draw", `puts ${cards} in hand`),
    top: term("draw", `puts ${cards} on your deck`),
    deck: term("draw", `shuffles ${cards} into your deck`),
    held: term("held", `sets ${cards} aside`),
  };
  return [places[outlook.detail ?? ""] ?? term("discard", `discards ${cards}`)];
}

const PHRASES: Readonly<Record<FigureKind, (outlook: Outlook) => Line>> = {
  won: ({ min, leadsOn }) => {
    const [sure, unsure] = leadsOn
      ? ["leaves this world", "may leave this world"]
      : ["wins the run", "may win the run"];
    return [term("door", min > 0 ? sure : unsure)];
  },
  lost: ({ min, detail }) => {
    const [sure, unsure] =
      detail === "overrun"
        ? ["loses the run by overrun", "may lose the run by overrun"]
        : ["loses the run", "may lose the run"];
    return [term("hazard", min > 0 ? sure : unsure)];
  },
  aborted: ({ min }) => (min > 0 ? line`stops the run in a loop` : line`may stop the run in a loop`),
  counter: (outlook) => [asFact(change(outlook), "counter", outlook)],
  marked,
  moved,
  paired: (outlook) => line`pairs up ${several(outlook, "card")}`,
  reseated: (outlook) => line`moves ${several(outlook, "card")} to the ${String(outlook.detail)} of the row`,
  turned,
  turnedHazard: turned,
  upgraded: (outlook) => [term("upgrade", `upgrades ${several(outlook, "card")}`)],
  upgradedTo: (outlook) =>
    line`upgrades ${several(outlook, "card")} to ${term("upgrade", String(outlook.detail))}${outlook.news ?? []}`,
  asked: ({ min, detail = "" }) => {
    const [asker, choose] = [capital(line`${detail}`), term("rules", "choose")];
    return min > 0 ? line`${asker} asks you to ${choose}` : line`${asker} may ask you to ${choose}`;
  },
  keepsakeLost: ({ min, detail = "" }) =>
    min > 0 ? line`uses up ${term("keepsake", detail)}` : line`may use up ${term("keepsake", detail)}`,
  cleared: (outlook) => line`clears ${term("progress", named(outlook))}`,
  returned: (outlook) => [term("return", `returns ${several(outlook, "hazard")}`)],
  exiled: (outlook) => [term("exile", `exiles ${several(outlook, "hazard")}`)],
  vanished: (outlook) => line`${named(outlook)} vanishes`,
  hazardsDrawn: (outlook) => line`draws ${term("hazard", several(outlook, "hazard"))}`,
  laid: (outlook) => line`${term("hazard", named(outlook))} in hand`,
  hatched: (outlook) => {
    const [sure, unsure] = outlook.leaves ? ["leaves", "may leave"] : ["hatches", "may hatch"];
    return [term("timer", outlook.min > 0 ? `${named(outlook)} ${sure}` : `${outlook.detail} ${unsure}`)];
  },
  hastened: (outlook) => line`${term("timer", `hastens ${several(outlook, "timer")}`)} by ${Number(outlook.detail)}`,
  delayed: (outlook) => line`${term("timer", `delays ${several(outlook, "timer")}`)} by ${Number(outlook.detail)}`,
  top: (outlook) => line`${term("hazard", named(outlook))} on top`,
  shuffledIn: (outlook) => line`${term("hazard", named(outlook))} shuffled in`,
  drawn: (outlook) => [term("draw", `draws ${several(outlook, "card")}`)],
  discarded: (outlook) => [term("discard", `discards ${several(outlook, "card")}`)],
  destroyed: (outlook) => [term("destroy", `destroys ${several(outlook, "card")}`)],
  gained: ({ shown, ...outlook }) =>
    outlook.min === 0 && outlook.max === 1
      ? line`may gain ${term(shown?.icon ?? "gain", String(outlook.detail))}`
      : line`gain ${asFact(term(shown?.icon ?? "gain", named(outlook)), "gained", outlook)}`,
  offered: ({ min }) => [term("gain", min > 0 ? "offers you cards" : "may offer you cards")],
  frozen: (outlook) =>
    line`${term("freeze", `freezes ${several(outlook, "card")}`)} for ${counted(Number(outlook.detail), "turn")}`,
  thawed: (outlook) => [term("thaw", `thaws ${several(outlook, "card")}`)],
  snatchesQueued: (outlook) => line`${term("snatch", `snatches ${several(outlook, "card")}`)} next turn`,
  snatchesStopped: (outlook) => [term("brace", `calls off ${numbered(outlook, "snatch")}`)],
  snatched: (outlook) => [term("snatch", `snatches ${several(outlook, "card")}`)],
  absorbed: (outlook) => [term("brace", `Brace stops ${numbered(outlook, "snatch")}`)],
  revealed: (outlook) => [term("light", `reveals ${several(outlook, "hazard")}`)],
  concealed: (outlook) => [term("conceal", `conceals ${several(outlook, "hazard")} again`)],
  progressLost: () => line`progress resets`,
};

/** These are said before all else, the last of them first. */
const WEIGHTIEST: readonly string[] = ["snatched", "counter hp", "asked", "won", "lost"];
/** With more kinds of mark than this, or of card gained, they are summed up. */
const [MOST_MARKS, MOST_GAINS] = [3, 2];

function weightOf({ kind, detail }: Outlook): number {
  return WEIGHTIEST.indexOf(kind === "counter" ? `${kind} ${detail}` : kind);
}

/** Each outlook as a phrase, the weightiest first and marks last. */
export function outlookPhrases(outlooks: readonly Outlook[]): Line[] {
  const ofKind = (wanted: FigureKind): Outlook[] => outlooks.filter(({ kind }) => kind === wanted);
  const [marks, upgrades] = [ofKind("marked"), ofKind("upgradedTo")];
  const gains = ofKind("gained").filter(({ min }) => min > 0);
  const summed = gains.length > MOST_GAINS ? gains : [];
  const named = marks.length > MOST_MARKS ? marks.slice(0, MOST_MARKS - 1) : marks;
  // An upgrade is named only where it is the one that is sure.
  const isNamed = upgrades.length === 1 && upgrades.every(({ min }) => min > 0);
  const unsaid = [...marks, ...summed, ...(isNamed ? ofKind("upgraded") : upgrades)];
  const listed = outlooks.filter((outlook) => !unsaid.includes(outlook)).sort((a, b) => weightOf(b) - weightOf(a));
  const gained = summed.reduce((sum, { min }) => sum + min, 0);
  return [
    ...[...listed, ...named].flatMap((outlook) => phrasesFor(outlook, listed)),
    ...(named.length < marks.length ? [[term("mark", `${marks.length - named.length} other marks`)]] : []),
    ...(gained > 0 ? [line`gain ${term("gain", counted(gained, "card"))}`] : []),
  ];
}

/** Each thing that happens as a phrase. What a hit's headline says is not repeated. */
export function previewPhrases({ outlooks, hit, isPartial, isBlind, isWasted }: Preview): Line[] {
  const isHeadline = ({ kind, detail, max }: Outlook): boolean =>
    kind === "cleared" && hit?.least === 0 && detail === hit.card.templateId && max === 1;
  return [
    ...outlookPhrases(outlooks.filter((outlook) => !isHeadline(outlook))),
    ...(isWasted ? [line`${term("hazard", "wasted")}: it does nothing now`] : []),
    ...(isPartial ? [isBlind ? line`and perhaps more, ${term("conceal", "unseen")}` : line`and perhaps more`] : []),
  ];
}

/** "clears it", "may clear it", "2 short" or "1–3 short". */
export function hitClause({ short, least }: Hit): Line {
  if (least === 0) return short === 0 ? [term("progress", "clears it")] : line`may clear it`;
  return line`${least === short ? short : `${least}–${short}`} short`;
}

export function hitText(hit: Hit): Line {
  return capital(hitClause(hit));
}

/** "Clears it: +1 Heat". It is empty if nothing happens. */
export function previewText(foreseen: Preview): Line {
  const phrases = joinLines(previewPhrases(foreseen), ", ");
  return foreseen.hit ? line`${hitText(foreseen.hit)}${phrases.length > 0 ? ": " : ""}${phrases}` : phrases;
}
