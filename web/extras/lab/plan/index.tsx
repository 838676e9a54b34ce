import "./plan.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { PRACTICE_PATH } from "../../../../core/extras/lab/addresses.ts";
import { linkTo } from "../../../route.ts";
import { Button, Buttons, Link } from "../../../ui/controls/button.tsx";
import { Copyable } from "../../../ui/copy.tsx";
import { Screen } from "../../../ui/screen.tsx";
import { lastPlan } from "../last-plan.ts";
import { addressOf, planAddress } from "../link.ts";
import { playAtTable } from "../play/address.ts";
import { titleOf } from "../strategies/titles.ts";
import { labWords } from "../words.ts";
import { PlanCard } from "./card.tsx";
import { type ChosenProps, LinkedStrategy } from "./linked.tsx";

export { books } from "./linked.tsx";

export default function Plan(): JSX.Element {
  return <LinkedStrategy Page={PlanPage} />;
}

function PlanPage(props: ChosenProps): JSX.Element {
  const { t, linked, bring, strategy, setup } = props;
  const address = planAddress(linked, bring);
  const url = linkTo(address);
  useEffect(() => {
    lastPlan.value = { to: address, name: titleOf(strategy) };
  }, [address]);
  return (
    <Screen title={t.title} back={addressOf(linked)}>
      <div class="plan stack">
        <PlanCard {...props} />
        <div class="stack plan-actions">
          <Link look="action" to={planAddress(linked, bring, PRACTICE_PATH)}>
            {t.practice.title}
          </Link>
          <Buttons>
            <Button changes onPress={() => playAtTable(strategy, setup)}>
              {labWords().playIt}
            </Button>
            <Button onPress={() => print()}>{t.print}</Button>
            <Link to={addressOf(linked)}>{t.change}</Link>
          </Buttons>
          <Copyable text={url} label={t.link} action={t.copy} share={{ url }} isRepeat />
        </div>
      </div>
    </Screen>
  );
}
