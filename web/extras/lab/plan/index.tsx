import "./plan.css";
import type { JSX } from "preact";
import { linkTo } from "../../../route.ts";
import { Button, Buttons, Link } from "../../../ui/controls/button.tsx";
import { Copyable } from "../../../ui/copy.tsx";
import { Screen } from "../../../ui/screen.tsx";
import { addressOf } from "../link.ts";
import { planAddress, practiceAddress } from "./address.ts";
import { PlanCard } from "./card.tsx";
import { type ChosenProps, LinkedStrategy } from "./linked.tsx";

function PlanPage(props: ChosenProps): JSX.Element {
  const { t, linked } = props;
  const url = linkTo(planAddress(linked));
  return (
    <Screen title={t.title} back={addressOf(linked)}>
      <div class="plan">
        <PlanCard {...props} />
        <div class="stack plan-actions">
          <Link look="action" to={practiceAddress(linked)}>
            {t.practice.title}
          </Link>
          <Buttons>
            <Button onPress={() => print()}>{t.print}</Button>
            <Link to={addressOf(linked)}>{t.change}</Link>
          </Buttons>
          <Copyable text={url} label={t.link} action={t.copy} share={{ url }} isRepeat />
        </div>
      </div>
    </Screen>
  );
}

export { books } from "./linked.tsx";

export default function Plan(): JSX.Element {
  return <LinkedStrategy Page={PlanPage} />;
}
