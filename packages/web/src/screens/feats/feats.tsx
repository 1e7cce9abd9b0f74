import {
  COMMON_FEATS,
  type Feat,
  fragmentsOf,
  goalOf,
  hasOnlyRuns,
  JOURNEY_FEAT_GROUPS,
  own,
  type Profile,
} from "@walkers-wake/progression";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as z from "zod";
import { useGame } from "../../services/game.ts";
import { CountedTab } from "../../ui/counted-tab.tsx";
import { Fragments, Page } from "../../ui/page.tsx";
import { useRemembered } from "../../ui/use-remembered.ts";

type Group = (typeof JOURNEY_FEAT_GROUPS)[number];

const modeSchema = z.enum(["journey", "worlds"]);

const NAMES = { journey: "Journey", worlds: "Single worlds" };

const LEADS = {
  journey: "These are judged as a Journey ends.",
  worlds: "These are judged as a run ends. Clears on a Journey count towards those that ask only for clears.",
};

function isEarned(profile: Profile, { id }: Feat): boolean {
  return own(profile.feats, id) !== undefined;
}

function score(profile: Profile, groups: readonly Group[]): string {
  const all = groups.flatMap(({ feats }) => feats);
  return `${all.filter((feat) => isEarned(profile, feat)).length} of ${all.length}`;
}

function Progress({ feat, profile }: { feat: Feat; profile: Profile }): JSX.Element {
  const goal = goalOf(feat);
  const best = own(profile.featBests, feat.id);
  if (isEarned(profile, feat)) return <p class="kicker done">✓ Earned</p>;
  if (goal?.operator !== "gte")
    return <p class="kicker">{best === undefined ? "Not yet" : `Nearest so far: ${best}`}</p>;
  return (
    <p class="kicker meter">
      <progress value={best ?? 0} max={goal.value} aria-label={feat.name} />
      {best ?? 0} / {goal.value}
    </p>
  );
}

/** It starts folded if all of it is earned, or if the screen is so narrow that its feats would be one long column. */
function FeatGroup({ group, isFirst }: { group: Group; isFirst: boolean }): JSX.Element {
  const { profile } = useGame().saves;
  const { name, feats } = group;
  const [isOpen] = useState(() => (isFirst || innerWidth > 640) && !feats.every((feat) => isEarned(profile, feat)));
  return (
    <details class="fold" open={isOpen}>
      <summary>
        <h2>{name}</h2>
        <span class="kicker whole">{score(profile, [group])}</span>
      </summary>
      <ul class="tiles">
        {feats.map((feat) => (
          <li key={feat.id} class={`tile ${isEarned(profile, feat) ? "lit" : ""}`} data-feat={feat.id}>
            <header>
              <h3>{feat.name}</h3>
              {fragmentsOf(feat) > 0 && <Fragments amount={fragmentsOf(feat)} />}
            </header>
            <p>{feat.description}</p>
            <footer>
              <Progress feat={feat} profile={profile} />
            </footer>
          </li>
        ))}
      </ul>
    </details>
  );
}

export function Feats(): JSX.Element {
  const { registry, saves } = useGame();
  const { profile } = saves;
  const [mode, setMode] = useRemembered("feats of", modeSchema, hasOnlyRuns(profile) ? "worlds" : "journey");
  const worlds = [...registry.values()].map(({ meta, feats }) => ({ name: meta.name, feats }));
  const groups = {
    journey: JOURNEY_FEAT_GROUPS,
    worlds: [{ name: "Any world", feats: COMMON_FEATS }, ...worlds].filter(({ feats }) => feats.length > 0),
  };
  return (
    <Page title="Feats" aside={<p class="tally">{score(profile, Object.values(groups).flat())}</p>}>
      <nav class="buttons tabs" aria-label="Feats">
        {modeSchema.options.map((name) => (
          <CountedTab
            key={name}
            isChosen={name === mode}
            name={NAMES[name]}
            count={score(profile, groups[name])}
            onChoose={() => setMode(name)}
          />
        ))}
      </nav>
      <p class="lead">{LEADS[mode]} Each pays its Memory Fragments once, to be spent in Destiny.</p>
      {groups[mode].map((group, index) => (
        <FeatGroup key={`${mode} ${index}`} group={group} isFirst={index === 0} />
      ))}
    </Page>
  );
}
