import "./practise.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { momentsOf } from "../../../../core/extras/lab/plan/practice.ts";
import { throwsOf } from "../../../../core/extras/lab/plan/session.ts";
import { refusedCautions } from "../../../../core/extras/lab/words/narration/cautions.ts";
import { Button, Link } from "../../../ui/controls/button.tsx";
import { useStart } from "../../../ui/hooks/use-focus.ts";
import { Message } from "../../../ui/message.tsx";
import { Screen } from "../../../ui/screen.tsx";
import { addressOf } from "../link.ts";
import { planAddress } from "../plan/address.ts";
import { type ChosenProps, LinkedStrategy } from "../plan/linked.tsx";
import { cautionWords } from "../results/cautions.tsx";
import { titleOf } from "../strategies/titles.ts";
import { labWords } from "../words.ts";
import { AskedMoment } from "./moment.tsx";
import { keepPlace, newPlace, placeIn } from "./place.ts";

function Practice(props: ChosenProps): JSX.Element {
  const { strategy, setup, linked } = props;
  const t = props.t.practice;
  const [place, setPlace] = useState(() => placeIn(location.href));
  // A moment stays in view once it has been answered, until its verdict has been read.
  const [shown, setShown] = useState(place.answered);
  const { session, answered, right } = place;
  const moments = useMemo(() => momentsOf(strategy, setup, throwsOf(setup, session)), [session]);
  useLayoutEffect(() => keepPlace(place), [place]);

  const refused = refusedCautions(cautionWords(), strategy, setup);
  const moment = moments[shown];
  function again(): void {
    setPlace(newPlace());
    setShown(0);
  }

  if (refused.length > 0) {
    return (
      <Message title={titleOf(strategy)} text={refused.join(" ")}>
        <Link look="action" to={addressOf(linked)}>
          {props.t.toLab}
        </Link>
      </Message>
    );
  }
  if (!moment) {
    const text = moments.length > 0 ? t.score(right, answered) : labWords().findings.noBets;
    return (
      <Message title={t.over} text={text}>
        <Again label={t.again} onPress={again} />
        <Link to={planAddress(linked)}>{t.plan}</Link>
      </Message>
    );
  }
  return (
    <Screen title={titleOf(strategy)} back={planAddress(linked)}>
      <AskedMoment
        key={`${session} ${shown}`}
        {...props}
        moment={moment}
        score={answered > 0 ? t.score(right, answered) : ""}
        onAnswer={(isRight) => setPlace({ session, answered: shown + 1, right: right + Number(isRight) })}
        onNext={() => setShown(answered)}
      />
    </Screen>
  );
}

function Again({ label, onPress }: { label: string; onPress: () => void }): JSX.Element {
  return (
    <Button look="action" element={useStart<HTMLButtonElement>()} onPress={onPress}>
      {label}
    </Button>
  );
}

export { books } from "../plan/linked.tsx";

export default function Practise(): JSX.Element {
  return <LinkedStrategy Page={Practice} />;
}
