/**
 * A problem as data: a code, and then what it is about. A message that speaks of JSON or of a command has one, so that
 * an editor with forms can say the same in its own words. The checks of a package's files give theirs from here too.
 */
export type Finding =
  | readonly [Bare]
  | readonly [Naming, subject: string]
  | readonly ["heavyPicture" | "largePicture", size: string, limit: string]
  | readonly ["emptyRange", least: string, most: string];

type Bare =
  | ("noIt" | "noSelf" | "noThat" | "unbounded" | "filterWithoutCard" | "counterWithoutMove")
  | ("countNotShown" | "secondCount" | "startsOnce" | "countLost" | "countWritten" | "twinNamed")
  | ("changeAndBan" | "emptyChange" | "idleChange" | "concealedUpgrade" | "keepsakeBecomes")
  | ("vanishesWhenPlayed" | "vanishesOnHatch" | "timerWithoutHatch" | "hatchWithoutTimer")
  | ("noFile" | "notZip" | "noPicture" | "extendsWorld" | "noSnatch" | "noHeat" | "noLight" | "noUpgrades")
  | ("neverHatches" | "wrongSource" | "beforeAnyCard" | "pickIgnored" | "hasLeft" | "hitsNoHazard")
  | ("keepsakeMoved" | "hazardMoved" | "noSuchStat" | "zeroHp")
  | ("undoesItself" | "besideItself" | "ownTwin" | "otherKind" | "frozenHazard" | "nothingFits");

/** The subject is a name or, in the first row, a field, an effect's kind or a bound. */
type Naming =
  | ("missingField" | "banWithNumber" | "concealedAsks" | "earlyAsks" | "noTimers" | "neverAbove" | "neverBelow")
  | ("reservedMark" | "hazardOffered" | "becomesKeepsake" | "becomesHazard" | "missingPicture")
  | ("unknownCard" | "unknownPool" | "ruleAsKeyword" | "notOfPack" | "hazardInPackPool")
  | ("unmetCard" | "unmetKeepsake" | "unmetUpgrade" | "unmetPool" | "unmetInJourney")
  | ("unmetHazard" | "unmetPackCard" | "unmetPackKeepsake" | "unplacedMark" | "unreadMark" | "unreadCounter")
  | ("neverMoves" | "neverRises" | "neverFalls");

/** A message, with the same as data where it has that. */
export type Reason = readonly [message: string, finding?: Finding];
