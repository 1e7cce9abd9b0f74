import { COMMON_FEATS, type Feat, fragmentsOf, goalOf, own, type Profile } from "@walkers-wake/progression";
import type { JSX } from "preact";
import { useGame } from "../../services/game.ts";
import { Fragments, Page } from "../../ui/page.tsx";

function Progress({ feat, profile }: { feat: Feat; profile: Profile }): JSX.Element {
  const goal = goalOf(feat);
  const best = own(profile.featBests, feat.id);
  if (own(profile.feats, feat.id) !== undefined) return <p class="kicker done">✓ Earned</p>;
  if (goal?.operator !== "gte")
    return <p class="kicker">{best === undefined ? "Not yet" : `Nearest so far: ${best}`}</p>;
  return (
    <p class="kicker meter">
      <progress value={best ?? 0} max={goal.value} aria-label={feat.name} />
      {best ?? 0} / {goal.value}
    </p>
  );
}

export function Feats(): JSX.Element {
  const {
    registry,
    saves: { profile },
  } = useGame();
  const groups = [
    { title: "Any world", feats: COMMON_FEATS },
    ...[...registry.values()].map(({ meta, feats }) => ({ title: meta.name, feats })),
  ].filter(({ feats }) => feats.length > 0);
  const all = groups.flatMap(({ feats }) => feats);
  const isEarned = ({ id }: Feat): boolean => own(profile.feats, id) !== undefined;
  return (
    <Page
      title="Feats"
      aside={
        <p class="tally">
          {all.filter(isEarned).length} of {all.length}
        </p>
      }
    >
      <p class="lead">Feats are judged as a run ends. Each pays its Memory Fragments once, to be spent in Destiny.</p>
      {groups.map(({ title, feats }) => (
        <section key={title}>
          <h2>{title}</h2>
          <ul class="tiles">
            {feats.map((feat) => (
              <li key={feat.id} class={`tile ${isEarned(feat) ? "lit" : ""}`} data-feat={feat.id}>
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
        </section>
      ))}
    </Page>
  );
}
