import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { today } from "../../services/daily.ts";
import { useGame } from "../../services/game.ts";
import type { ScreenProps } from "../../services/route/visit.ts";
import { Loader } from "../../ui/loader.tsx";
import { type Plan, planDailyRun, planLinkedRun, planPractice, type Situation } from "./plan.ts";
import { ConfirmRun, OfferRun, PickSeed } from "./questions.tsx";

function runScreen(planFor: (situation: Situation, id: string) => Plan): (props: ScreenProps) => JSX.Element | null {
  return ({ id }) => {
    const game = useGame();
    const { navigation, registry, saves } = game;
    const [plan] = useState(() => planFor({ visit: navigation.visit, registry, saves, today: today() }, id));
    useLayoutEffect(() => {
      if (plan.to === "leave") game.redirect(plan.place, plan.message);
      else if (plan.message && (plan.to === "start" || plan.to === "resume")) game.say(plan.message);
    }, []);
    if (plan.to === "leave") return null;
    if (plan.to === "confirm") return <ConfirmRun {...plan} />;
    if (plan.to === "pickSeed") return <PickSeed {...plan} />;
    if (plan.to === "offer") return <OfferRun {...plan} />;
    const { entry } = plan.to === "resume" ? plan.saved : plan;
    const load = async (): Promise<() => JSX.Element> => {
      const { loadNewRun, loadSavedRun } = await import("./table-screen.tsx");
      return plan.to === "resume" ? loadSavedRun(plan.saved) : loadNewRun(game, plan);
    };
    return <Loader name={entry.meta.name} load={load} />;
  };
}

export const LinkedRun = runScreen(planLinkedRun);
export const DailyRun = runScreen(planDailyRun);
export const PracticeRun = runScreen(planPractice);
